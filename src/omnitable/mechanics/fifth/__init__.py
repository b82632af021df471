"""Fifth-edition combat, from the SRD 5.1, for the games that are written as changes to it.

A game subclasses `rules.Fifth`. What it must supply, and what it may change, is in `hooks`.
"""
