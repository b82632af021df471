"""What a screen is sent of a campaign and its game."""
