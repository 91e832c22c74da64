"""Text recognition. Importing any module here takes a while, so only a page that needs it does."""
