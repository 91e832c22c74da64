"""A document beside its fields."""
