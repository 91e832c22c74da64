"""Who sent the document."""
