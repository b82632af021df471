"""Numbers as people type them in a cell."""

import re
from unicodedata import normalize

from omnitable.engine.errors import Unusable
from omnitable.files.spreadsheets.grids import Number

_AMOUNT = re.compile(
    r"(?P<times>[x×] ?)?(?P<number>[+-]?[.,]?[0-9][0-9.,]{0,14})"
    r"(?: ?-?(?P<unit>[^\W\d]+|['’\u2032%×])\.?(?: ?(?:/|per |a ) ?(?:round|turn))?)?"
)
_EXPONENT = re.compile(r"-?[0-9](?:[.,][0-9]{1,20})?[eE][-+][0-9]{1,3}")
_FRACTION = re.compile(r"(?:([0-9]{1,6}) )?([0-9]{1,3})[/\u2044]([1-9][0-9]{0,2})(?![0-9])")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})*")


def ends_of(cell: str, decimal_mark: str, pair: bool) -> list[str]:
    """
    >>> ends_of("1,000/2,000 ft", ".", True), ends_of("1,5 m", ",", True)
    (['1,000', '2,000 ft'], ['1,5 m'])
    """
    if isinstance(cell, Number):
        return [cell]
    ends = re.split(r"(?<=\S)(?<![0-9][eE]) *(?:[;/–-]|, | to ) *(?=[0-9])", cell)
    decimal = decimal_mark != "." and re.fullmatch(r"[0-9]+,[0-9] ?[^\W\d]+", cell)
    if (
        pair
        and len(ends) == 1
        and not decimal
        and not re.match(r"(?:[0-9]{1,2},0[0-9]{2}|[1-4],[0-9]00)\b", cell)
    ):
        return cell.split(",")
    return ends


def amount_in(cell: str, whole: bool, decimal_mark: str) -> tuple[float, str]:
    """A number, and the unit after it.

    >>> amount_in("2.000 cr", True, ","), amount_in("1½ lb.", False, "")
    ((2000.0, 'cr'), (1.5, 'lb'))
    """
    if isinstance(cell, Number) or _EXPONENT.fullmatch(cell):
        if not abs(amount := float(cell.replace(",", "."))) < 1e15:
            raise Unusable(f'"{cell}" is too large, or is not a number.')
        return amount, ""
    text = normalize("NFKC", re.sub(r"(?<=[0-9])(?=[¼-¾])", " ", cell)).strip()
    text = re.sub("^[−–]", "-", re.sub(r"(?<=[0-9])[\s'’](?=[0-9]{3}\b)", "", text))
    if not whole and (part := _FRACTION.match(text)):
        amount = int(part[1] or 0) + int(part[2]) / int(part[3])
        return round(amount, 3), text[part.end() :].strip(" .")
    found = _AMOUNT.fullmatch(text)
    try:
        number = _plain(found["number"] if found else "", cell, whole, decimal_mark)
    except Unusable:
        raise
    except ValueError:
        raise Unusable(f'"{cell[:60]}" is not a number.') from None
    assert found
    return number, found["unit"] or (found["times"] or "").strip()


def _plain(text: str, cell: str, whole: bool, decimal_mark: str) -> float:
    if "." in text and "," in text:
        text = text.replace("." if text.rindex(",") > text.rindex(".") else ",", "")
    elif grouped := _THOUSANDS.fullmatch(text):
        mark = grouped[1]
        if text.count(mark) > 1 or (whole and decimal_mark not in ("", mark)):
            text = text.replace(mark, "")
        elif whole or mark != decimal_mark:
            raise Unusable(
                f'"{cell}" could be thousands or decimals. '
                f"Write {text.replace(mark, '')} or {float(text.replace(',', '.')):g}."
            )
    return float(text.replace(",", "."))
