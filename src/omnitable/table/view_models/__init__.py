"""What a screen is sent. The client draws these and knows no rule."""
