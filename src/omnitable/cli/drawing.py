"""The map, the bars and the log, drawn in a terminal from the same view as the browser's."""

from collections.abc import Iterable
from itertools import cycle
from math import ceil
from string import ascii_uppercase

from rich.console import Console
from rich.table import Table
from rich.text import Text

from omnitable.cli.sketches import sketch
from omnitable.engine.content.display import Gauge
from omnitable.engine.text.log_entries import Entry
from omnitable.engine.text.printable import printable
from omnitable.files.maps.map_table import MapTable, board_of
from omnitable.grid import Square
from omnitable.table.scenes.state import CampaignState, members
from omnitable.table.view_models.campaign import CampaignView
from omnitable.table.view_models.creatures import BarView, CreatureView, ObjectView
from omnitable.table.view_models.gm import TriggerView
from omnitable.table.view_models.scene import MapView
from omnitable.table.views.transcript import in_a_line, in_a_sentence

BAR_WIDTH = 8
_BARS = {"shield": "cyan", "barrier": "magenta", "armour": "yellow", "health": "red"}
_TONES = {"miss": "dim", "critical": "bold"}
_TICKS = {"open": "[ ]", "met": "[✓]", "failed": "[✗]"}


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._notes_read: list[tuple[str, str]] = []
        self._armed: list[TriggerView] = []

    def say(self, text: str, style: str = "") -> None:
        self._console.print(_text(text, style))

    def log(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            heading = entry.kind in ("fight", "round", "turn")
            style = "italic cyan" if entry.kind == "narration" else _TONES.get(entry.tone, "")
            self.say(in_a_sentence(entry), "bold yellow" if heading else style)
            for step in entry.working:
                self.say(f"    {in_a_line(step)}", "dim")

    def fight(self, view: CampaignView, in_full: bool = False) -> None:
        """The GM's notes and triggers are printed only when they are new, or `in_full`."""
        tokens = _tokens(view)
        self.say("")
        if view.map:
            self._console.print(_map(view, view.map, tokens), no_wrap=True, overflow="crop")
        roster = Table.grid(padding=(0, 1))
        for id, each in view.combatants.items():
            notes = [badge.label for badge in each.badges] + ["Hidden"] * each.hidden
            notes += [_gauge(gauge) for gauge in each.budget if id in view.active]
            notes += [_gauge(gun.gauge) for gun in each.weapons if gun.in_hand and gun.gauge]
            notes += _as_stated(view, id)
            roster.add_row(
                "▶" if id in view.active else "",
                tokens[id],
                _text(id, "dim" if each.down else "bold"),
                each.at or "",
                Text("\n").join(map(_bar, each.bars)),
                _text(", ".join(notes)),
            )
        for id, thing in view.objects.items():
            notes = [thing.action if thing.state == "unused" else thing.state.title(), thing.check]
            notes += [f"the door at {thing.door}" if thing.door else "", "Hidden" * thing.hidden]
            roster.add_row(
                "",
                _object_sign(thing),
                _text(id, "bold" if thing.state == "unused" else "dim"),
                thing.at or "",
                _bar(thing.health) if thing.health else "",
                _text(", ".join(filter(None, notes))),
            )
        self._console.print(roster)
        written = _gm_notes(view)
        for where, text in (each for each in written if in_full or each not in self._notes_read):
            self.say(f"Note on {where}: {text}", "magenta")
        self._notes_read = written
        armed = [each for each in view.gm.triggers if each.armed] if view.gm else []
        for trigger in armed if in_full or armed != self._armed else ():
            self.say(f"Armed, {trigger.id}: {trigger.sentence}", "magenta")
        self._armed = armed
        if view.phase == "exploring":
            self.say(f"Exploring {view.fight.name}.", "yellow")
        if view.fight.outcome or view.phase == "fighting":
            self.say(view.fight.outcome or f"Round {view.round}. {view.fight.goal}", "yellow")
        self._goal(view)

    def _goal(self, view: CampaignView) -> None:
        if view.phase == "exploring" and view.fight.task:
            self.say(view.fight.task, "yellow")
        for each in view.fight.objectives:
            self.say(f"  {_TICKS[each.progress]} {'or ' * each.instead}{each.text}")
        for wave in view.gm.waves if view.gm else ():
            when = f"in round {wave.round}" if wave.round else "when called"
            self.say(f"Arriving {when}: {', '.join(each.id for each in wave.members)}.", "dim")

    def scenes(self, state: CampaignState) -> None:
        """Each scene with those of the party who are in it, and then the bench."""
        table = Table.grid(padding=(0, 2))
        for fight in map(state.scene, state.scenes):
            how = (
                "fighting" if not fight.exploring else "" if fight.known.entered else "not entered"
            )
            cells = (fight.scene.name, how, ", ".join(each.id for each in members(fight)))
            here = "▶" if fight is state.fight else ""
            table.add_row(here, _text(fight.id, "bold"), *map(_text, cells))
        self._console.print(table)
        self.say(f"Sitting out: {', '.join(state.bench) or 'nobody'}.")

    def offers(self, view: CampaignView) -> None:
        table = Table.grid(padding=(0, 2))
        for offer in (each for offers in view.offers.values() for each in offers):
            target = {"nothing": "", "creature": " TARGET", "square": " SQUARE"}[offer.takes]
            named = ", ".join(offer.targets) if offer.takes == "creature" else ""
            cells = (offer.head + target, offer.cost, offer.closed or named)
            table.add_row(*map(_text, cells), style="dim" if offer.closed else "")
        self._console.print(table)

    def table(self, rows: Iterable[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 2))
        for left, right in rows:
            table.add_row(_text(left, "bold"), _text(right))
        self._console.print(table)


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _tokens(view: CampaignView) -> dict[str, Text]:
    """A letter each. The party's are capitals, so colour is not the only sign of a side."""
    colours = cycle(["red", "magenta", "green"])
    styles = {team.id: "cyan" if team.party else next(colours) for team in view.teams}
    party = {team.id for team in view.teams if team.party}
    styles |= {team.id: "white" for team in view.teams if team.neutral}
    letters = cycle(letter for letter in ascii_uppercase if letter not in "GS")  # glass and smoke
    return {
        id: Text(
            letter if each.team in party else letter.lower(),
            f"{_emphasis(each)} {styles[each.team]}",
        )
        for (id, each), letter in zip(view.combatants.items(), letters, strict=False)
    }


def _emphasis(creature: CreatureView) -> str:
    return "dim strike" if creature.down else "bold" if creature.aside else "bold reverse"


def _object_sign(thing: ObjectView) -> Text:
    sign = "=" if thing.door and thing.at == thing.door else "&"
    return Text(sign, "bold yellow" if thing.state == "unused" else "dim")


def _gm_notes(view: CampaignView) -> list[tuple[str, str]]:
    if not view.gm:
        return []
    notes = view.gm.notes
    found = [("this scene", notes.scene), *notes.creatures.items()]
    found += [(id, each.note) for id, each in view.objects.items()]
    found += [(pin.at, pin.text) for pin in notes.pins]
    return [(where, text) for where, text in found if text]


def _map(view: CampaignView, board: MapView, tokens: dict[str, Text]) -> Text:
    marks = {Square.parse(name): Text("*", "green") for name in board.evac}
    marks |= {Square.parse(name): Text("=", "red") for name in board.locked}
    for thing in view.objects.values():
        if thing.at and thing.at != thing.door and thing.state != "destroyed":
            marks[Square.parse(thing.at)] = _object_sign(thing)
    drawn = board_of(MapTable(grid="\n".join(board.rows), shape=board.shape, **dict(board.plan)))
    for id, each in sorted(view.combatants.items(), key=lambda pair: not pair[1].down):
        if each.at:
            marks |= dict.fromkeys(
                drawn.geometry.footprint(Square.parse(each.at), each.size), tokens[id]
            )
    return sketch(drawn, marks)


def _as_stated(view: CampaignView, id: str) -> list[str]:
    """With no map, its distance and its cover from whoever is acting."""
    return [
        f"from {each.who}: {' and '.join(filter(None, [each.distance, each.cover])).lower()}"
        for each in view.stated
        if each.target == id and each.who in view.active
    ]


def _bar(bar: BarView) -> Text:
    full = min(BAR_WIDTH, ceil(BAR_WIDTH * max(bar.now, 0) / bar.most))
    gauge = "█" * full + "░" * (BAR_WIDTH - full)
    return Text.assemble((gauge, _BARS[bar.look]), f" {bar.label} {bar.now}/{bar.most}")


def _gauge(gauge: Gauge) -> str:
    most = "" if gauge.most is None else f"/{gauge.most}"
    return f"{gauge.label} {gauge.now}{most}{f' ({gauge.note})' if gauge.note else ''}"
