"""The exact odds of a command, from trying every way that its dice can fall."""
