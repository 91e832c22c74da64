"""The settings: each key declared once, and read from lines of text."""
