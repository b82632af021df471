"""How this table reads a rulebook where the book is silent or at odds with itself."""

from typing import Annotated

from omnitable.engine.content.models import Id, Item, OneOrMore, Options
from omnitable.engine.content.options import rulings
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import hint
from omnitable.files.documents import parse_document, validated
from omnitable.rulesets import content_of


class Reading(Item):
    topic: Id = "options"
    options: Annotated[tuple[str, ...], OneOrMore] = ()  # by which a table can rule otherwise


def bundled_rulings(rules: AnyRuleset) -> list[Reading]:
    """Every option is among them, whether or not the game's file speaks of it."""
    file = content_of(rules) / "compendium" / "rulings.toml"
    known = {each.key: each.label for each in rulings(rules.options_model())}
    readings = []
    written = parse_document(file.name, file.read_text("utf-8")) if file.is_file() else {}
    for name, table in written.items():
        readings.append(validated(Reading, {"id": name, "name": name, **table}, file.name, name))
        for key in readings[-1].options:
            if known.pop(key, None) is None:
                raise Unusable(f'{file.name}: {name}: "{key}" is no option.{hint(key, known)}')
    return readings + [Reading(id=name, name=name, options=(key,)) for key, name in known.items()]


def alternatives(rules: AnyRuleset, reading: Reading, options: Options) -> str:
    lines = []
    for key, label, usual, choices in rulings(rules.options_model()):
        if key in reading.options:
            lines.append(f"The GM can change this. {label}:")
            marks = {getattr(options, key): " (at this table)", usual: " (the default)"}
            lines += [f"• {text}{marks.get(word, '')}" for word, text in choices.items()]
    return "\n".join(lines)
