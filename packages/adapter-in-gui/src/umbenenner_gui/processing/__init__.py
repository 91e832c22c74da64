"""Runs that the user starts, and the first start."""
