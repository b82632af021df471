"""Keeping open screens up to date, and applying what they ask for once."""
