"""What a spreadsheet's cell means, given the key that its column stands for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from omnitable.engine.errors import Unusable
from omnitable.files.spreadsheets.grids import Unreadable
from omnitable.files.spreadsheets.headings import NUMBERS, OTHER_SPEEDS, meanings
from omnitable.files.spreadsheets.keys import ENDS, Target, Vocabulary, stem
from omnitable.files.spreadsheets.numbers import amount_in, ends_of
from omnitable.files.spreadsheets.units import COUNTED, converted

LONGEST_CELL = 1000  # but for prose

_NOTHING = {"", "-", "--", "–", "—", "−", "n/a", "```"}
_ERROR = re.compile(r"#(?:REF|VALUE|DIV/0|NUM|NULL)!|#N/A|#NAME\?|Err:[0-9]{3}|NaN")
_FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "✔", "☑"), True),
    **dict.fromkeys(("no", "n", "false", "0", "✗", "☐"), False),
}
_MELEE = ("melee", "touch", "adjacent", "reach")
_HOW = (*_MELEE, "thrown", "walk", "walking", "each", "loaded", "empty")
_ASIDE = re.compile(r"\s*\(([^()]*)\)")
_WORKING = re.compile(r"[-+−–\sd0-9]*")  # "(2d8 + 2)" after hit points, or "(+2)" after a score
_PROSE = re.compile(r"([0-9]+) ([a-zA-Z]{2,} [a-zA-Z]{2,}.*)")  # "14 with armor"
_NEXT_PART = re.compile(
    rf"[,;]\s*(?=[^\W\d])|(?<=[.t]) (?=(?:{'|'.join(sorted(OTHER_SPEEDS))}) [0-9])"
)
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;|\n])+")
_NAMED_NUMBER = re.compile(r"([^\W\d][^\d:(+−-]*)[:(\s]*([-+−]?[0-9][^()]*)\)?")


@dataclass
class Reading:
    """What one cell gives."""

    values: dict[str, object] = field(default_factory=dict)  # by path
    implied: dict[str, object] = field(default_factory=dict)  # for keys that no column fills
    remarks: list[str] = field(default_factory=list)

    def leave_out(self, words: str, why: str = "has no place in this game") -> None:
        self.remarks.append(f'"{words.strip()[:80]}" {why}, and is left out.')


def is_empty(cell: str) -> bool:
    return cell.lower() in _NOTHING


class CellReader:
    """What is not understood is refused or left out with a remark, or stays for the model."""

    def __init__(self, vocabulary: Vocabulary, decimal_mark: str) -> None:
        self._vocabulary, self._decimal_mark = vocabulary, decimal_mark
        self._targets, self._words = vocabulary.targets, vocabulary.words

    def read(self, cell: str, target: Target, unit: str = "") -> Reading:
        reading, shape = Reading(), target.key.shape
        if isinstance(cell, Unreadable):
            raise Unusable(cell)
        if _ERROR.fullmatch(cell):
            raise Unusable(f"The cell holds an error, {cell}.")
        if is_empty(cell):
            return reading
        if shape == "text" and not target.is_dice:
            reading.values[target.path] = str(cell)
        elif len(cell) > LONGEST_CELL:
            raise Unusable(f"The cell may have {LONGEST_CELL:,} characters at most.")
        elif cell.lower() == "none" and "none" not in target.choices:
            pass
        elif shape == "text":
            self._dice(cell, target, reading)
        elif shape in NUMBERS:
            self._number(cell, target, unit, reading)
        elif shape == "flag":
            reading.values[target.path] = _FLAGS.get(cell.lower(), str(cell))
        elif shape == "word":
            self._word(cell, target, reading)
        elif shape == "words":
            self._list(cell, target, reading)
        else:
            self._named_numbers(cell, target, reading)
        return reading

    def suits(self, cell: str, target: Target) -> bool:
        """Whether it is the sort of thing that the key holds, right or wrong."""
        if target.key.shape in NUMBERS:
            return not cell[:1].isalpha() or _is_melee(cell)
        if target.key.shape == "word":
            return bool(_choice(cell[:200], target) or choice_among(cell[:200], target))
        return not target.is_dice or any(map(str.isdigit, cell[:200])) or target.accepts(cell)

    def _number(self, cell: str, target: Target, unit: str, reading: Reading) -> None:
        path = target.path
        if _is_melee(cell) and path.startswith("range"):
            reading.implied |= self._words.melee
            cell = re.sub(r"^\w+\W*(?:or\b\s*)?", "", cell).strip("() ")
            if not cell:
                return
        if (sides := self._words.sides.get(path)) and (
            dice := re.fullmatch(r"([0-9]{1,3}) ?d([0-9]{1,3})(?: ?[-+−] ?[0-9]+)?", cell, re.I)
        ):
            reading.values[path], reading.implied[sides] = int(dice[1]), int(dice[2])
            return
        text = self._without_asides(cell, target, reading)
        if not any(map(str.isnumeric, text)):
            if text:
                reading.leave_out(text, "is not a number")
            return
        if path in self._words.scores and text.startswith("+"):
            raise Unusable(f'"{cell}" looks like a modifier. Give the score itself.')
        if path in self._words.sides.values():
            text = re.sub("^1?[dD]", "", text)
        text = cell if text == cell else text  # a workbook's number stays one
        measured = target.key.shape == "pair" or (target.unit and target.unit.measures == "length")
        ends = ends_of(text, self._decimal_mark, target.key.shape == "pair") if measured else [text]
        whole = target.key.shape != "fraction"
        if whole and not measured and re.fullmatch(r"-?[0-9]+ */ *[0-9]+", text):
            reading.values[path] = text  # a bar's "now/max"
            return
        amounts = [amount_in(end, whole, self._decimal_mark) for end in ends]
        numbers = [
            self._in_own_unit(amount, given or amounts[-1][1] or unit, target, cell)
            for amount, given in amounts
        ]
        if target.key.shape == "pair":
            if len(numbers) > len(ENDS):
                raise Unusable(f'"{cell}" has {len(numbers)} numbers. Give a short and a long one.')
            reading.values[path] = [numbers[0], numbers[-1]]
            return
        reading.values[path] = numbers[0]
        if len(numbers) > 1:
            reading.remarks.append(f'This game has one figure here, so "{cell}" gives its first.')

    def _without_asides(self, cell: str, target: Target, reading: Reading) -> str:
        for aside in _ASIDE.findall(cell):
            if not _WORKING.fullmatch(aside):
                if target.unit and _is_unit(aside):
                    cell = cell.replace(f"({aside})", aside)  # 30 (ft)
                    continue
                reading.leave_out(f"({aside})")
        text = _ASIDE.sub("", cell).strip()
        if not text:
            raise Unusable(f'"{cell}" has no number outside its brackets.')
        kept: list[str] = []
        if not target.unit and (prose := _PROSE.fullmatch(text)):
            reading.leave_out(prose[2])
            return prose[1]
        for part in _NEXT_PART.split(text):
            if kept or OTHER_SPEEDS & set(re.findall("[a-z]+", part.lower())):
                reading.leave_out(part)
            else:
                kept.append(re.sub(r"(?i)^(?:walk(?:ing)?|range|reach):?\s+", "", part))
        return kept[0] if kept else ""

    def _in_own_unit(self, amount: float, unit: str, target: Target, cell: str) -> float:
        if target.unit:
            amount = converted(amount, unit, target.unit, self._vocabulary.square)
        elif unit == "%" and target.key.shape == "fraction":
            amount /= 100
        elif unit and unit.lower() not in COUNTED and not (unit in "x×" and amount >= 0):
            raise Unusable(f'"{cell[:60]}" is not a plain number.')
        return int(amount) if amount == int(amount) else amount

    def _dice(self, cell: str, target: Target, reading: Reading) -> None:
        if re.fullmatch(r"[0-9]+\s*[-–/]\s*[0-9]+", cell):
            raise Unusable(f'"{cell}" is two numbers. Give dice, or one number.')
        if average := re.match(r"[0-9]+\s*\(([^()]*d[^()]*)\)", cell):  # 7 (2d6)
            cell = average[1] + cell[average.end() :]
        text = (
            self._labelled(cell, reading) if target.path == "damage" and len(cell) < 100 else cell
        )
        cuts = [len(text), *(gap.start() for gap in re.finditer(r"[\s,;(+]", text[:100]))]
        for cut in sorted(cuts, reverse=True):
            dice, rest = text[:cut].strip(), text[cut:]
            # More numbers, unless they are in brackets, would be a part of the roll.
            if not re.search("[0-9]", _ASIDE.sub("", rest)) and target.accepts(dice):
                reading.values[target.path] = dice
                self._after_dice(rest, target, reading)
                return
        reading.values[target.path] = str(cell)

    def _labelled(self, cell: str, reading: Reading) -> str:
        """As in `1d6[piercing] + 1d4[fire]`, for dice of several types."""
        terms = re.findall(
            r"([0-9][-+0-9d ]*?) ([a-z]+)(?: damage)?(?: *\+ *| plus |$)", cell.lower()
        )
        whole = re.fullmatch(r"(?:[-+0-9d ]++[a-z]+(?: damage)?(?: *\+ *| plus |$))+", cell.lower())
        if not (whole and len(terms) > 1 and self._words.after_damage):
            return cell
        target = self._targets[self._words.after_damage[0]]
        types = [_choice(word, target) for _, word in terms]
        if not all(types):
            return cell
        reading.implied[target.path] = types[0]
        others = (f"({dice})[{type}]" for (dice, _), type in zip(terms[1:], types[1:], strict=True))
        return "+".join([terms[0][0], *others])

    def _after_dice(self, rest: str, target: Target, reading: Reading) -> None:
        paths = self._words.after_damage if target.path == "damage" else []
        for part in re.findall(r"\([^()]*[0-9][^()]*\)|[^\s,;()+/]+", rest):
            found = {path: word for path in paths if (word := _choice(part, self._targets[path]))}
            if found and not found.keys() & reading.implied.keys():
                reading.implied |= found
            elif part.lower() not in ("damage", "dmg", "mod", "modifier"):
                reading.leave_out(part)

    def _word(self, cell: str, target: Target, reading: Reading) -> None:
        if word := _choice(cell, target):
            reading.values[target.path] = word
        elif target.accepts(str(cell)):
            reading.values[target.path] = str(cell)
        elif word := choice_among(cell, target):
            reading.values[target.path] = word
            reading.remarks.append(f'"{cell[:80]}" is read as {word}.')
        elif target.key.required:
            reading.values[target.path] = str(cell)
        else:
            reading.leave_out(cell)

    def _list(self, cell: str, target: Target, reading: Reading) -> None:
        kept: list[str] = []
        for item in _items(cell, target):
            bare = re.sub(r"\s*(?:\(.*|[-+−]?[0-9].*)", "", item)
            if word := _choice(item, target):
                kept.append(word)
            elif (
                target.path not in self._words.harms
                and target.accepts([item])
                and (bare == item or not target.key.words)
            ):
                kept.append(item)
            elif word := _choice(bare, target):
                kept.append(word)
                if not self._other_key(item[len(bare) :], target, reading):
                    reading.remarks.append(f'"{item[:80]}" is read as {word} alone.')
            elif not self._other_key(item, target, reading):
                reading.leave_out(item)
        if kept:
            reading.values[target.path] = kept

    def _other_key(self, item: str, target: Target, reading: Reading) -> bool:
        """A property such as "Heat 5" or "Ammunition (range 80/320)" gives a key its value."""
        if target.path != "properties":
            return False
        for text in (*_ASIDE.findall(item), item):
            bare_range = re.match("[0-9]+/[0-9]", text)
            named = _NAMED_NUMBER.fullmatch(f"range {text}" if bare_range else text.strip())
            found = meanings(self._vocabulary, named[1]) if named else ()
            if named and found and (other := self._targets[found[0].path]).key.shape in NUMBERS:
                with suppress(Unusable):  # then it is left out like any other property
                    inner = self.read(named[2].strip(), other)
                    reading.implied |= inner.values
                    reading.remarks += inner.remarks
                    if text != item and (word := _ASIDE.sub("", item).strip()):
                        reading.leave_out(word)
                    return True
        return False

    def _named_numbers(self, cell: str, target: Target, reading: Reading) -> None:
        """As in "Stealth +6, Perception +4"."""
        for item in _ITEM.findall(cell):
            named = _NAMED_NUMBER.fullmatch(item.strip())
            found = meanings(self._vocabulary, named[1]) if named else ()
            path = next((m.path for m in found if m.path.startswith(f"{target.path}.")), None)
            if named and path:
                reading.implied |= self.read(named[2].strip(), self._targets[path]).values
            elif item.strip():
                reading.leave_out(item)


def _is_melee(cell: str) -> bool:
    return "".join(re.findall(r"^[a-z]+", cell.lower())) in _MELEE


def _choice(text: str, target: Target) -> str:
    return target.choices.get(stem(text), "")


def choice_among(text: str, target: Target) -> str:
    """The one choice that is among its words, as in "Medium humanoid"."""
    words = re.findall(r"[^\W\d]{3,}", text)
    runs = [*words, *map(" ".join, pairwise(words))]
    found = {_choice(run, target) for run in runs} - {""}
    return found.pop() if len(found) == 1 else ""


def _items(cell: str, target: Target) -> Iterator[str]:
    for item in _ITEM.findall(cell):
        is_choice = target.key.words and not re.search("[0-9]", item)
        for part in re.split(r"\band\b|[/&]", item) if is_choice else [item]:
            if not is_empty(part.strip()):
                yield part.strip()


def _is_unit(aside: str) -> bool:
    """A lone word after a measure is its unit, known or not, unless it says how it is moved."""
    word = aside.lower().removesuffix(".")
    return word.isalpha() and word not in OTHER_SPEEDS and word not in _HOW
