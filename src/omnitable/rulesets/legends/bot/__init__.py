"""How a bot plays this game."""
