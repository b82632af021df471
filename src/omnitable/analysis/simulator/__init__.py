"""Fights that bots play from a seed, in batches, on any number of workers."""
