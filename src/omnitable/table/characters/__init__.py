"""Characters as they are stored, given things, and brought into a fight."""
