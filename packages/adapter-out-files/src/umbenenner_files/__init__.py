"""What is on disk: folders, PDFs, the settings file, locks."""
