"""Model providers and their prices."""
