"""Wires the adapters, owns the signals and exits."""
