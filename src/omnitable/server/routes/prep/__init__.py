"""The routes of what the GM prepares: encounters, missions, maps and homebrew."""
