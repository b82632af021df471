"""The keywords on weapons' and powers' cards, explained beside them."""

from collections.abc import Iterable

from omnitable.engine.content import Item
from omnitable.engine.forms import Figure, Section

KEYWORDS = "Keywords"


def keywords_in(items: Iterable[Item]) -> list[Item]:
    found = {word.name: word for item in items for word in item.glossary()}
    return [found[name] for name in sorted(found)]


def glossary_of(items: Iterable[Item]) -> Section:
    figures = [
        Figure(key=f"keywords.{word.id}", label=word.name, text=word.about, origin=word.origin)
        for word in keywords_in(items)
    ]
    return Section(title=KEYWORDS, look="cards", figures=figures)
