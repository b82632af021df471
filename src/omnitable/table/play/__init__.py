"""A campaign being played: its commands, pauses, undo and seats."""
