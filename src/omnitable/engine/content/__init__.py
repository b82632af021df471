"""What a game's files hold, and how a game describes its sheets to a screen."""
