"""Reading a PDF as far as naming needs."""
