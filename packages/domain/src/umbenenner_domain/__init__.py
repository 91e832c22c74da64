"""What a document, a name and a sender are, and the naming rules."""
