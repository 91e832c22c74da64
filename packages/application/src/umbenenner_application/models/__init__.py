"""Naming with a language model: requests, their pace, and what they cost."""
