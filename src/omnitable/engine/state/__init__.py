"""What a fight is made of, and what rules report about it."""
