"""A fifth-edition status. The conditions themselves are data, in `conditions.toml`."""

from collections.abc import Iterator, Mapping
from importlib.resources import files

from pydantic import Field

from omnitable.engine.content.models import Id
from omnitable.engine.state.statuses import DEEDS as USUAL_DEEDS
from omnitable.mechanics.effects.status import Status
from omnitable.mechanics.effects.vocabulary import Selector

CONDITIONS = files(__package__) / "conditions.toml"
DEADLY_EXHAUSTION = 6
DEEDS = USUAL_DEEDS | {"action": "act", "bonus": "take a bonus action"}

_ROLL = ("by", "edge", "once")
_SEEN_FROM = {
    "close": "attacks against it from next to it",
    "far": "attacks against it from further off",
    "noticed": "attacks against it that it can see",
}


def selectors(saves: Mapping[str, str]) -> dict[str, Selector]:
    saves = {"dex": "Dexterity", **saves}
    means = {each: f"the damage of its {each} attacks" for each in ("weapon", "power", "melee")}
    return {
        "attack": Selector("its attack rolls", _ROLL),
        "attacked": Selector("attacks against it", ("edge",), _SEEN_FROM),
        "defence": Selector("its AC"),
        "damage": Selector("the damage of its attacks", ("by",), means),
        "damage-taken": Selector("what a damaging attack roll deals to it"),
        "check": Selector("its checks", _ROLL),
        "save": Selector(
            "its saves", _ROLL, {id: f"its {name} saves" for id, name in saves.items()}
        ),
        "speed": Selector("its speed", ("by", "times")),
    }


class Condition(Status):
    fails: tuple[Id, ...] = Field((), description="Saves that it fails without a roll.")
    helpless: bool = Field(False, description="A hit from next to it is critical.")
    unseen: bool = Field(False, description="The rules count it as unseen.")
    until_it_attacks: bool = Field(False, description="It ends when its bearer attacks.")

    def sentences(self) -> Iterator[str]:
        yield from super().sentences()
        if failed := [
            self.vocabulary.saves[id] for id in self.fails if id in self.vocabulary.saves
        ]:
            yield f"it fails {' and '.join(failed)} saves"
        if self.helpless:
            yield "a hit from next to it is critical"
        if self.unseen:
            yield "its attack rolls have advantage, and those against it have disadvantage"
            yield "it can still be seen on the map and targeted"
        if self.until_it_attacks:
            yield "it ends when its bearer attacks"
