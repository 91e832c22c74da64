"""The offline naming engine."""
