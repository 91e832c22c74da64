"""What settles a review, beyond correcting its fields."""
