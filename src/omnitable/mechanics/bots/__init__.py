"""What every game's bot is built from."""
