"""Creatures on the map, or with no map: where they stand, walk and see."""
