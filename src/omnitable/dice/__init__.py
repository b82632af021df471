"""Dice notation and rolling. The faces come from whoever calls, so a roll is a pure function.

>>> parse("4d6kh3 + 2").roll(Faces([1, 4, 5, 6]).take).total
17
"""

from omnitable.dice.code import DieCode
from omnitable.dice.draw import Draw, Faces, parse_faces, random_draw
from omnitable.dice.expression import Dice, Roll, parse, roll_by_hand
from omnitable.dice.limits import DiceError
from omnitable.dice.throw import Die, face_in_words
from omnitable.dice.typed import parse_typed

__all__ = [
    "Dice",
    "DiceError",
    "Die",
    "DieCode",
    "Draw",
    "Faces",
    "Roll",
    "face_in_words",
    "parse",
    "parse_faces",
    "parse_typed",
    "random_draw",
    "roll_by_hand",
]
