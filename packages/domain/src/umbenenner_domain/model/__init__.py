"""What a language model is asked, and how far its answer is believed."""
