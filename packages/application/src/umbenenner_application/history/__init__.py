"""What is recorded of each document, and what users do with it."""
