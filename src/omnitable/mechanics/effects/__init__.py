"""What powers, special weapons and statuses do, as one tree of steps that serves every game.

A game gives its words as a `Vocabulary`, its own attack as kinds of step, and its save, damage,
healing and costs as `PowerRules`.
"""
