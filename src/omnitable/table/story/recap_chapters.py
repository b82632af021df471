"""What happened in one scene, gathered from the log's milestones, and put into a recap's words."""

from dataclasses import dataclass, field

from omnitable.engine.log.facts import Facts
from omnitable.engine.text.names import listed
from omnitable.table.secrecy.milestones import victim_of
from omnitable.table.views.transcript import escaped

_UNDECIDED = "A fight broke out."
_FALLS = {
    "other-down": "Fell",
    "member-down": "Of the party, went down",
    "member-dead": "Of the party, died",
}


@dataclass
class Chapter:
    scene: str  # its name
    entered: bool = False
    fights: list[str] = field(default_factory=list)  # how each ended, as the players last heard
    fallen: dict[str, tuple[str, str]] = field(default_factory=dict)  # by id: how, and their name
    loot: list[str] = field(default_factory=list)
    levels: list[str] = field(default_factory=list)

    def take(self, facts: Facts, text: str) -> None:
        match facts.milestone:
            case "scene":
                self.entered = True
            case "fight":
                self.fights.append(_UNDECIDED)
            case "verdict":
                self.fights[-1:] = [text]
            case "fight-resumed":
                self.fights[-1:] = [_UNDECIDED]
            case "loot":
                self.loot.append(text)
            case "level":
                self.levels.append(text)
            case how if how in _FALLS and (who := victim_of(facts)):
                self.fallen[who.id] = how, who.name

    def lines(self) -> list[str]:
        lines = self.fights.copy()
        for fall, label in _FALLS.items():
            if names := [name for how, name in self.fallen.values() if how == fall]:
                lines.append(f"{label}: {listed(names)}.")
        return [*lines, *self.loot, *self.levels]

    def as_markdown(self) -> str:
        """Empty if there is nothing to say of it."""
        lines = [f"- {escaped(each)}" for each in self.lines()]
        if not (lines or self.entered):
            return ""
        return "\n".join([f"**{escaped(self.scene) or 'Before setting out'}**", *lines])
