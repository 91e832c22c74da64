"""Which date is the document's own."""
