"""The keywords on weapons' and powers' cards, explained beside them."""

from collections.abc import Iterable, Mapping, Sequence

from omnitable.engine.content.forms import Figure, Section
from omnitable.engine.content.models import Item
from omnitable.engine.state.statuses import Status

KEYWORDS = "Keywords"


def keywords_in(items: Iterable[Item]) -> list[Item]:
    found = {word.name: word for item in items for word in item.glossary()}
    return [found[name] for name in sorted(found)]


def glossary_of(items: Sequence[Item], statuses: Mapping[str, Status]) -> Section:
    """With the homebrew statuses that they name, which no book explains."""
    figures = [
        Figure(key=f"keywords.{word.id}", label=word.name, text=word.about, origin=word.origin)
        for word in keywords_in(items)
    ]
    figures += [
        Figure(key=f"statuses.{each.id}", label=each.name, text=each.help, origin=each.origin)
        for each in _named_by(items, statuses)
        if each.origin == "homebrew"
    ]
    return Section(title=KEYWORDS, look="cards", figures=figures)


def _named_by(items: Sequence[Item], statuses: Mapping[str, Status]) -> list[Status]:
    found: dict[str, Status] = {}
    waiting = list(items)
    while waiting:
        for id in waiting.pop().statuses_named():
            if id in statuses and id not in found:
                found[id] = statuses[id]
                waiting.append(found[id])
    return sorted((each for each in found.values() if each not in items), key=lambda s: s.name)
