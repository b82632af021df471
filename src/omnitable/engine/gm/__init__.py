"""The GM's commands, which are the same in every game."""
