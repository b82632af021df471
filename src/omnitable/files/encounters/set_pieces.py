"""Ready-made pieces of a scene: objects, triggers and reinforcements that work together.

Each is laid out round `ANCHOR`. The editor moves it to where it is dropped, makes its ids its own,
and puts its creatures on the enemy's team.
"""

from typing import Any

from omnitable.engine.content.hazards import Hazards
from omnitable.engine.content.models import Origin
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.triggers import WHO, When
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id
from omnitable.files.encounters.check_menu import check_menu
from omnitable.files.encounters.draft_parts import DraftLoot, DraftObject, DraftTrigger
from omnitable.files.encounters.drafts import Piece
from omnitable.files.encounters.line_menus import DraftLine
from omnitable.files.packs.catalogue import AnyCatalogue

ANCHOR = "B2"
FOES = "enemies"  # in a line, a couple of the scene's own enemies
WAVE_ROUND = 3
_ROUND_THE_ANCHOR = "A1:C3"


class Parts(Shown):
    objects: list[DraftObject] = []
    triggers: list[DraftTrigger] = []
    pieces: list[Piece] = []


class SetPiece(Shown):
    id: str
    name: str
    icon: str
    about: str
    origin: Origin = "house"
    anchor: str = ANCHOR
    foes: str = FOES
    on_map: Parts
    described: Parts  # for a scene with no map


def set_pieces(fight: AnyFight, catalogue: AnyCatalogue) -> list[SetPiece]:
    hazards = _hazards(fight, catalogue)
    makers = [_plain, _console, _crate, _locked_door, _mine, _fuel_tank, _alarm]
    return [make(hazards) for make in (*makers, *[_second_wave] * bool(hazards.guard))]


def _hazards(fight: AnyFight, catalogue: AnyCatalogue) -> Hazards:
    rules, menu = fight.rules, check_menu(fight)
    stated, damage = rules.hazards, rules.stand_in.usual.damage if rules.stand_in else "2d6"
    guards = [id for id in (stated.guard, *catalogue.enemies) if id in catalogue.templates]
    return stated._replace(
        check=stated.check or (menu.spelt(menu.skills[0].value) if menu else ""),
        mine=stated.mine or damage,
        tank=stated.tank or damage,
        guard=next(iter(guards), ""),
    )


def _plain(hazards: Hazards) -> SetPiece:
    parts = Parts(objects=[_object("Object", icon="machine")])
    return _piece("Object", "machine", "Anything else that can be used or shot.", parts)


def _console(hazards: Hazards) -> SetPiece:
    parts = Parts(objects=[_object("Console", icon="console", action="Hack", check=hazards.check)])
    return _piece("Console", "console", "It takes a check to hack.", parts)


def _crate(hazards: Hazards) -> SetPiece:
    crate = _object("Crate", icon="crate", action="Open", loot=DraftLoot(credits=100))
    return _piece("Crate", "crate", "Its loot goes to the party’s stash.", Parts(objects=[crate]))


def _locked_door(hazards: Hazards) -> SetPiece:
    keys = {"icon": "lock", "action": "Bypass", "check": hazards.check}
    door = _object("Locked door", at=None, door=ANCHOR, **keys)
    return _piece("Locked door", "lock", "It takes a check to unlock.", Parts(objects=[door]))


def _mine(hazards: Hazards) -> SetPiece:
    """With no map nobody can tread on it, so it is in plain sight and goes off at a slip."""
    mine = _object("Mine", icon="mine", action="Disarm", check=hazards.check)
    gone = _line("remove", what=mine.id)

    def lines(where: str) -> list[DraftLine]:
        blast = _blast(hazards, where, hazards.mine)
        return [_line("narrate", words="A mine goes off!"), gone, blast]

    trodden = _trigger("Mine goes off", "enters", lines(ANCHOR), area=[ANCHOR])
    safe = [_line("trigger", trigger=trodden.id, action="disarm"), gone]
    on_map = Parts(
        objects=[mine.model_copy(update={"hidden": True})],
        triggers=[trodden, _trigger("Mine is disarmed", "used", safe, about=mine.id)],
    )
    slip = _trigger("Mine goes off", "failed" if mine.check else "used", lines(WHO), about=mine.id)
    about = "It goes off underfoot. Reveal it, and it can be disarmed."
    return _piece("Mine", "mine", about, on_map, Parts(objects=[mine], triggers=[slip]))


def _fuel_tank(hazards: Hazards) -> SetPiece:
    tank = _object("Fuel tank", icon="tank", action="Drain", health=hazards.tank_health)

    def parts(where: str) -> Parts:
        blast = _blast(hazards, where, hazards.tank, radius="2", type=hazards.tank_type)
        lines = [_line("narrate", words="The fuel tank explodes!"), blast]
        explodes = _trigger("Tank explodes", "destroyed", lines, about=tank.id)
        safe = [_line("trigger", trigger=explodes.id, action="disarm")]
        drained = _trigger("Tank is drained", "used", safe, about=tank.id)
        return Parts(objects=[tank], triggers=[explodes, drained])

    about = "It explodes when it is shot, unless it has been drained."
    return _piece("Fuel tank", "tank", about, parts(ANCHOR), parts(FOES))


def _alarm(hazards: Hazards) -> SetPiece:
    guards = [_guard(hazards, "guard", "E2", "called")] * bool(hazards.guard)
    lines = [
        _line("narrate", words="An alarm sounds!"),
        *(_line("arrive", who=each.id) for each in guards),
        _line("start-combat"),
    ]
    tripped = _trigger("Alarm", "enters", lines, area=[_ROUND_THE_ANCHOR])
    panel = _object("Alarm panel", icon="switch", action="Disable", check=hazards.check)
    slip = _trigger("Alarm", "failed" if panel.check else "used", lines, about=panel.id)
    return _piece(
        "Alarm",
        "alert",
        "Whoever trips it brings a guard, and starts the fight.",
        Parts(triggers=[tripped], pieces=guards),
        Parts(objects=[panel], triggers=[slip], pieces=guards),
    )


def _second_wave(hazards: Hazards) -> SetPiece:
    wave = [_guard(hazards, "reinforcement", ANCHOR, WAVE_ROUND)]
    wave.append(_guard(hazards, "reinforcement-2", "B3", WAVE_ROUND))
    about = f"Two more enemies arrive in round {WAVE_ROUND}."
    return _piece("Second wave", "soldier", about, Parts(pieces=wave))


def _piece(
    name: str, icon: str, about: str, on_map: Parts, described: Parts | None = None
) -> SetPiece:
    return SetPiece(
        id=as_id(name),
        name=name,
        icon=icon,
        about=about,
        on_map=on_map,
        described=described or on_map,
    )


def _object(name: str, **keys: Any) -> DraftObject:
    return DraftObject(**{"id": as_id(name), "name": name, "at": ANCHOR, **keys})


def _trigger(name: str, when: When, lines: list[DraftLine], **keys: Any) -> DraftTrigger:
    return DraftTrigger(id=as_id(name), name=name, when=when, lines=lines, **keys)


def _guard(hazards: Hazards, id: str, at: str, arrives: Any) -> Piece:
    return Piece(id=id, team="Enemies", at=at, arrives=arrives, sheet={"template": hazards.guard})


def _line(verb: str, **values: str) -> DraftLine:
    return DraftLine(verb=verb, values={key: value for key, value in values.items() if value})


def _blast(hazards: Hazards, where: str, dice: str, **more: str) -> DraftLine:
    difficulty = str(hazards.save_difficulty) if hazards.save else ""
    return _line("blast", square=where, n=dice, save=hazards.save, difficulty=difficulty, **more)
