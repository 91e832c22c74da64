"""History and learned senders in SQLite."""
