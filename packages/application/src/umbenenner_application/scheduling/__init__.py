"""Runs that start by themselves: in the desktop app, and as `watch`."""
