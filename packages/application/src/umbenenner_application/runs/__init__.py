"""One run: list, settle, read, name, file, record."""
