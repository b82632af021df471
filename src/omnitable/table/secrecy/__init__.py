"""What each player may know and do."""
