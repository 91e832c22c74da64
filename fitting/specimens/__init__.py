"""Fictional documents that each have a layout of their own, written in HTML."""
