"""Reading PDFs: text with its place, OCR, e-invoices, and the worker processes that do it."""
