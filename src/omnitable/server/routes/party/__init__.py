"""The routes of the players’ seats, their characters and their things."""
