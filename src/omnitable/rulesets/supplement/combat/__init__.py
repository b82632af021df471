"""This game's turns, movement, attacks and wounds."""
