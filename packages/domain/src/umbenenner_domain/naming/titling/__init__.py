"""What the document is: its kind, subject, number, total and title."""
