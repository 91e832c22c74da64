"""Keeps time and calls the trigger."""
