"""Reads dice notation into its parsed form.

roll   = sum ["adv" | "dis"]
sum    = term {("+" | "-") term}
term   = factor {"*" factor | "/" number}
factor = {"+" | "-"} (number | pool | ["floor" | "ceil"] "(" sum ")") {"[" label "]"}
pool   = dice ["adv" | "dis"]
dice   = [number] "d" (number | "%") {keep | explode | re-roll | bound}  |  number "D" ["w" number]
"""

import re
from dataclasses import replace
from typing import NoReturn

from omnitable.dice.limits import (
    MAX_BRACKETS,
    MAX_DICE,
    MAX_LENGTH,
    MAX_NUMBER,
    MAX_REROLLS,
    MAX_SIDES,
    DiceError,
    quoted,
)
from omnitable.dice.tree import Divisor, Factor, Pool, Sum, Term, Twice

_TYPESET = str.maketrans("−–—×÷", "---*/")
_TWICE = "adv(?:antage)?|dis(?:adv(?:antage)?)?"
_MODIFIER = "k *[hl]?|[dp] *[hl]|!!?|rr|r *o?|min?|max?|[ex]"
# A word such as "Reflex" starts like notation, and is not.
_ONLY_NOTATION = f"(?=(?:[kdp][hl]|r[ro]|min?|max?|[khlroexw]){{0,4}}(?:{_TWICE})?(?![a-z]))"
_LABELS = r"(?: *\[[^][]*\])*"
_KINDS = {
    **dict.fromkeys("!ex", "explode"),
    **{"r": "be re-rolled", "mi": "have a least face", "ma": "have a most face"},
}
_FEWEST_LEFT = 20  # one face in so many must outlast re-rolling, or it goes on too long

# What someone probably meant, by the text at which reading stopped.
_HINTS = (
    (_TWICE, "adv or dis goes once, after its dice or at the very end, as in 'd20+3 adv'"),
    (r"[<>=]|c[sf][<>=0-9]", "dice are added up here, and successes are not counted"),
    (r"[{]", "dice cannot be grouped in braces; to keep the better of two, write '2d20kh1'"),
    (r"[.,][0-9]", "use whole numbers, with no point or comma"),
    (r"x(?![a-z]{2})", "write * to multiply, or ! for dice that explode"),
    (r"\)", "no bracket is open"),
    (r"\]", "no label is open"),
    (
        r"[!%]|(?:[kd][hl]|r[or]|mi|ma)(?![a-z]{2})|[kr][0-9<]",
        "it goes straight after dice with sides, as in '4d6kh3'",
    ),
    (r"d[0-9%]", "is a + or a * missing before it? To drop dice, write '4d6dl1'"),
    (r"[0-9(]", "is a + or a * missing before it?"),
    (r"[a-z]", "a label goes in square brackets, as in '2d6[fire]'"),
)


def read(text: str) -> Sum:
    reader = _reader(text, with_words=False)
    tree = reader.roll()
    if not reader.take("$"):
        reader.unexpected("expected +, -, * or /")
    return tree


def read_before_words(text: str) -> tuple[Sum, str]:
    """The dice, and any words that follow them after a space."""
    reader = _reader(text, with_words=True)
    tree = reader.roll()
    if not reader.take(reader.end):
        reader.unexpected("expected +, -, * or /")
    return tree, text[reader.at :]


def rolled_twice(tree: Sum, word: str) -> Sum:
    twice, lead = _as_twice(word), tree.lead()
    if lead is None:
        raise DiceError(f"{twice} needs dice to roll twice, as in 'd20+3 {twice}'.")
    if any(pool.twice for pool in tree.pools()):
        raise DiceError("adv or dis goes once: after its dice, or at the very end.")
    return tree.with_pools(lambda pool: replace(pool, twice=twice) if pool is lead else pool)


def _as_twice(word: str) -> Twice:
    return "adv" if word[0] in "aA" else "dis"


def _reader(text: str, with_words: bool) -> "_Reader":
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH:,} characters.")
    if not text.strip():
        raise DiceError("There is nothing to roll. Write dice such as '2d6+1'.")
    return _Reader(text, with_words)


class _Reader:
    def __init__(self, text: str, with_words: bool) -> None:
        self.typed = text
        # One character for one, so that a place in this is the same place in what was typed.
        self.text = re.sub(r"\s", " ", text).translate(_TYPESET)
        self.at = 0
        # Where the dice may stop: a word starts with a letter, perhaps in brackets or quotes.
        self.end = r"""$|(?<= )(?=[("'“]?(?:[a-z]|[^\x00-\x7f]))""" if with_words else "$"
        self.last_word = f"(?:{_TWICE})(?={_LABELS} *(?:{self.end}))"
        self.start = 0  # of what was last taken or looked for

    def take(self, pattern: str) -> re.Match[str] | None:
        while self.text.startswith(" ", self.at):
            self.at += 1
        self.start = self.at
        found = re.compile(pattern, re.ASCII | re.IGNORECASE).match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def fail(self, cause: str, at: int | None = None) -> NoReturn:
        at = self.start if at is None else at
        place = f"character {at + 1}" if at < len(self.text) else "the end"
        raise DiceError(f"In {quoted(self.typed)}, at {place}: {cause}")

    def unexpected(self, otherwise: str) -> NoReturn:
        if self.take("$"):
            self.fail(f"{otherwise}.")
        found = quoted(self.typed[self.at :].split()[0])
        hint = next((hint for pattern, hint in _HINTS if self.take(pattern)), otherwise)
        self.fail(f"{found} does not belong here; {hint}{'' if hint.endswith('?') else '.'}")

    def roll(self) -> Sum:
        tree = self.sum(depth=0)
        if word := self.take(self.last_word):
            try:
                tree = rolled_twice(tree, word[0])
            except DiceError as error:
                self.fail(str(error))
            *others, last = tree.terms
            label = " ".join([last.label, *self.labels()]).strip()
            tree = Sum((*others, replace(last, label=label)))
        return tree

    def sum(self, depth: int) -> Sum:
        terms = [self.term(depth)]
        while self.take("(?=[-+])"):
            terms.append(self.term(depth))
        return Sum(tuple(terms))

    def term(self, depth: int) -> Term:
        sign, factors, labels = 1, [], []
        while True:
            if signs := self.take("[-+][-+ ]*"):
                sign *= (-1) ** signs[0].count("-")
            factors.append(self.factor(depth))
            labels += self.labels()
            while self.take("//?"):
                factors.append(self.divisor())
                labels += self.labels()
            if not self.take(r"\*|(?<= )x(?= +[0-9])"):
                return Term(sign, tuple(factors), " ".join(labels))

    def divisor(self) -> Divisor:
        by = None if self.take("(?=[0-9]*d[0-9%]|[0-9]+d(?![a-z]))") else self.number()
        if by is None:
            self.fail("divide by a whole number, as in '3d6/2'.")
        if by == 0:
            self.fail("nothing can be divided by 0.")
        return Divisor(by)

    def rounded(self, word: str, depth: int) -> Sum:
        start = self.start
        inside = self.factor(depth)
        term = inside.terms[0] if isinstance(inside, Sum) and len(inside.terms) == 1 else None
        divisor = term.factors[-1] if term and term.sign > 0 else None
        dividend = Term(1, term.factors[:-1] if term else ())
        if not (term and isinstance(divisor, Divisor)) or Sum((dividend,)).divides:
            self.fail(f"{word} goes round one division, as in '{word}((3d6+1)/2)'.", start)
        if word == "ceil":
            term = replace(term, factors=(Sum((dividend, Term(1, (divisor.by - 1,)))), divisor))
        return Sum((term,))

    def factor(self, depth: int) -> Factor:
        if word := self.take(r"(?:floor|ceil)(?= *\()"):
            return self.rounded(word[0].lower(), depth)
        if self.take(r"\("):
            opened = self.start
            if depth == MAX_BRACKETS:
                self.fail(f"brackets may be nested only {MAX_BRACKETS} deep.")
            inside = self.sum(depth + 1)
            if self.take("$"):
                self.fail("this bracket is never closed; add a ')'.", opened)
            if not self.take(r"\)"):
                self.unexpected("expected +, -, *, / or ')'")
            return inside
        if self.take("(?=[0-9]* *df?(?![a-z])|[0-9]+ *d(?:w(?![a-z])|adv|dis))"):
            pool = self.pool()
            if word := self.take(f"(?!{self.last_word})(?:{_TWICE})(?![a-z])"):
                if not pool.count:
                    self.fail(f"{word[0]} needs dice to roll twice.")
                self.last_word = "(?!)"  # from here on, each pool has its own
                return replace(pool, twice=_as_twice(word[0]))
            return pool
        number = self.number()
        if number is None:
            self.unexpected("expected a number or dice, such as 3 or 2d6")
        return number

    def number(self, limit: int = MAX_NUMBER, excess: str = "too large a number") -> int | None:
        found = self.take("[0-9]+")
        if not found:
            return None
        digits = found[0].lstrip("0") or "0"
        if len(digits) > len(str(limit)) or int(digits) > limit:
            self.fail(f"that is {excess}; the limit is {limit:,}.")
        return int(digits)

    def labels(self) -> list[str]:
        labels = []
        while self.take(r"\["):
            opened = self.start
            if not self.take(r"[^][]*\]"):
                self.fail("this label is never closed; add a ']'.", opened)
            words = self.typed[self.start : self.at - 1].split()
            if not "".join(words).isprintable():
                self.fail("this label holds a character that cannot be shown.", opened)
            labels += words
        return labels

    def pool(self) -> Pool:
        start = self.start
        count = self.number(MAX_DICE, "too many dice")
        self.take("d")
        sides = 100 if self.take("%") else self.number(MAX_SIDES, "too many sides for a die")
        if sides is None:
            if self.take("(?<=d)f(?![a-z])"):
                self.fail("there are no Fate dice; for four of them, write '4d3-8'.", start)
            if count is None:
                self.fail("a die needs its sides, as in 'd6', or a count, as in '4D'.", start)
            return self.die_code(count)
        if sides == 0:
            self.fail("a die needs at least one side.")
        pool = Pool(1 if count is None else count, sides)
        seen: set[str] = set()
        while word := self.modifier():
            kind = _KINDS.get(word[:2]) or _KINDS.get(word[0], "be kept or dropped")
            if kind in seen and word[0] != "r":
                self.fail(f"these dice can {kind} only one way; write it once.")
            seen.add(kind)
            if kind == "explode":
                pool = self.exploding(pool)
            elif word[0] == "r":
                pool = self.rerolling(pool, until_gone=word == "rr")
            elif word[0] == "m":
                pool = self.bounding(pool, least=word[1] == "i")
            else:
                pool = self.keeping(pool, word)
        if pool.explodes and (pool.least or pool.most):
            self.fail("dice that explode cannot have a least or a most face.", start)
        return pool

    def modifier(self) -> str:
        # With a space before it, "d8" is another die. "x2" explodes 2s in one tool, and doubles
        # in another.
        found = self.take(f"(?!x *[0-9(]){_ONLY_NOTATION}(?:{_MODIFIER})|(?<! )d(?![a-z%])")
        return found[0].replace(" ", "").lower() if found else ""

    def die_code(self, count: int) -> Pool:
        if not self.take("w(?![a-z])"):
            return Pool(count, 6, wild=min(count, 1))
        wild = self.number()
        if wild is None or wild > count:
            self.fail(f"say how many of the {count} dice are Wild Dice, as in '4Dw2'.")
        return Pool(count, 6, wild=wild)

    def exploding(self, pool: Pool) -> Pool:
        if pool.sides == 1:
            self.fail("a d1 always explodes, so the roll would never end.")
        if self.take("(?<! )(?:>=?|=|(?=[0-9]))") and self.number() != pool.sides:
            self.fail(f"only the top face can explode, as in 'd{pool.sides}!'.")
        return replace(pool, explodes=True)

    def rerolling(self, pool: Pool, until_gone: bool) -> Pool:
        if pool.reroll and pool.until_gone != until_gone:
            self.fail(
                "these dice can be re-rolled only one way: once (ro) or again and again (rr)."
            )
        sign = self.take("[<>]=?|=")
        face = self.number()
        if face is None:
            self.fail("say which face to re-roll, as in '2d6ro1' or '2d6ro<3'.")
        faces = {
            "<": range(1, face),
            "<=": range(1, face + 1),
            ">": range(face + 1, pool.sides + 1),
            ">=": range(face, pool.sides + 1),
        }.get(sign[0] if sign else "", range(face, face + 1))
        if not faces or faces[0] < 1 or faces[-1] > pool.sides:
            self.fail(f"the faces to re-roll must be on a d{pool.sides}: 1 to {pool.sides}.")
        runs = _joined([*pool.reroll, faces])
        if len(runs) > MAX_REROLLS:
            self.fail(f"that is too many faces to re-roll one by one; the limit is {MAX_REROLLS}.")
        if until_gone and (pool.sides - sum(map(len, runs))) * _FEWEST_LEFT < pool.sides:
            self.fail("that re-rolls all or nearly all faces, so the roll might never end.")
        return replace(pool, reroll=runs, until_gone=until_gone)

    def bounding(self, pool: Pool, least: bool) -> Pool:
        face = self.number()
        if face is None or not (pool.least or 1) <= face <= (pool.most or pool.sides):
            faces = f"{pool.least or 1} to {pool.most or pool.sides}"
            self.fail(f"say the {'least' if least else 'most'} that a die counts as, from {faces}.")
        return replace(pool, least=face) if least else replace(pool, most=face)

    def keeping(self, pool: Pool, word: str) -> Pool:
        start = self.start
        number = self.number()
        number = 1 if number is None else number
        keep = number if word[0] == "k" else pool.count - number
        if keep > pool.count:
            self.fail(
                f"cannot keep {number} of {pool.count} dice; roll more, as in '4d6kh3'.", start
            )
        if keep < 1:
            self.fail("that leaves no dice; keep at least one, as in '4d6kh3'.", start)
        if keep == pool.count:
            return pool
        return replace(pool, keep=keep, keep_lowest=word in ("kl", "dh", "ph"))


def _joined(runs: list[range]) -> tuple[range, ...]:
    joined: list[range] = []
    for run in sorted(runs, key=lambda run: run.start):
        if joined and run.start <= joined[-1].stop:
            joined[-1] = range(joined[-1].start, max(run.stop, joined[-1].stop))
        else:
            joined.append(run)
    return tuple(joined)
