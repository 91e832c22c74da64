"""From fields to a path that is valid on Windows."""
