"""What the GM prepares: encounters and homebrew."""
