"""A fight as JSON, and back. Loading runs no rule, so a later fix cannot change a campaign.

Sheets, maps and scenes seldom change, so each is a part that is kept once, under its digest.
"""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from sys import intern
from threading import Lock
from typing import Any

from cachetools import LRUCache
from msgspec import to_builtins
from msgspec.structs import replace

from omnitable.engine.content.models import Sheet
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.skills import skill_model
from omnitable.engine.state.fight import (
    AnyCreature,
    AnyFight,
    Aside,
    Cloud,
    Creature,
    Effect,
    Ending,
    Fight,
    Goal,
    Known,
    Lasting,
    Latecomer,
    Outcome,
    Scene,
    Secrecy,
    Sighting,
    Stated,
    Until,
)
from omnitable.engine.state.morale import BreakingPoint
from omnitable.engine.state.notes import NO_NOTES, GmNotes, Pin
from omnitable.engine.state.objects import Contents, SceneObject
from omnitable.engine.state.triggers import SceneHandout, Trigger
from omnitable.grid import Backdrop, Barriers, Board, Square

Json = dict[str, Any]

PARTS_IN_MEMORY = 1000  # any other is read, or its digest worked out, again
_GOAL = "text", "use", "defeat", "protect"  # those of its keys that are saved only if stated


class Snapshots:
    def __init__(self, rules: AnyRuleset, fetch_part: Callable[[str], str]) -> None:
        self.unsaved: dict[str, str] = {}  # parts by digest, until the store has them
        self._rules = rules
        self._fetch_part = fetch_part
        self._parts = LRUCache[str, Any](PARTS_IN_MEMORY)
        # By `id`. It holds each part, so that no id in it is reused.
        self._digests = LRUCache[int, tuple[str, object]](PARTS_IN_MEMORY)
        # Views fetch scenes in threads. It is not held while the store is read, which can wait.
        self._caches = Lock()

    def dump(self, fight: AnyFight) -> Json:
        seldom: Json = {"acted": fight.acted, "team_names": fight.team_names or None}
        seldom |= {"stated": fight.stated or None}
        triggers = [self._keep(each, _dump_trigger) for each in fight.triggers.values()]
        handouts = [self._keep(each, list) for each in fight.handouts.values()]
        seldom |= {"triggers": triggers or None, "handouts": handouts or None}
        seldom |= {"objects": self._keep_objects(fight.objects.values()) or None}
        seldom |= {"locks": sorted(fight.locks) or None}
        seldom |= {"late": [self._keep(each, self._dump_late) for each in fight.late] or None}
        seldom |= {"settled": fight.settled or None, "unopposed": fight.unopposed or None}
        seldom |= {"recovering": fight.recovering or None}
        seldom |= {"breaking_points": fight.breaking_points or None}
        seldom |= {"fleeing": fight.fleeing or None}
        if fight.notes != NO_NOTES:
            seldom["notes"] = self._keep(fight.notes, GmNotes._asdict)
        return {
            "id": fight.id,
            "scene": self._keep(fight.scene, self._dump_scene),
            "board": self._keep_board(fight.board),
            "options": fight.options.model_dump(mode="json"),
            "creatures": [self.dump_creature(each) for each in fight.creatures.values()],
            "order": fight.order,
            "turn": fight.turn,
            "round": fight.round,
            "clouds": fight.clouds,
            "outcome": fight.outcome,
            "exploring": fight.exploring,
            "values": fight.values,
            "sightings": to_builtins(fight.sightings),
            **({"held": True} if fight.held else {}),
            "secrecy": fight.secrecy._asdict(),
            "known": self._dump_known(fight.known),
            **{key: value for key, value in seldom.items() if value is not None},
        }

    def load(self, data: Json) -> AnyFight:
        triggers = (self._fetch(each, _load_trigger) for each in data.get("triggers", ()))
        handouts = (self._fetch(each, SceneHandout._make) for each in data.get("handouts", ()))
        return Fight(
            self._rules,
            self._fetch(data["scene"], self._load_scene),
            self._rules.options_model.model_validate(data["options"]),
            self._fetch_board(data["board"]),
            {each.id: each for each in map(self.load_creature, data["creatures"])},
            tuple(data["order"]),
            data["turn"],
            data["round"],
            tuple(Cloud(_squares(squares), last) for squares, last in data["clouds"]),
            data["outcome"] and Outcome(*data["outcome"]),
            data["exploring"],
            data.get("held", False),
            dict(data["values"]),
            {
                team: {id: Sighting(Square(*at), now) for id, (at, now) in seen.items()}
                for team, seen in data["sightings"].items()
            },
            secrecy=Secrecy(**data["secrecy"]),
            known=self._load_known(data["known"]),
            acted=tuple(data["acted"]) if "acted" in data else None,
            team_names=data.get("team_names", {}),
            stated=tuple(Stated(*each) for each in data.get("stated", ())),
            triggers={each.id: each for each in triggers},
            handouts={each.id: each for each in handouts},
            id=data["id"],
            objects={each.id: each for each in self._fetch_objects(data.get("objects", ()))},
            locks=frozenset(_squares(data.get("locks", ()))),
            notes=self._fetch(data["notes"], _load_notes) if "notes" in data else NO_NOTES,
            late=tuple(self._fetch(each, self._load_late) for each in data.get("late", ())),
            settled=tuple(data.get("settled", ())),
            unopposed=data.get("unopposed", False),
            recovering=data.get("recovering", False),
            breaking_points=tuple(map(BreakingPoint._make, data.get("breaking_points", ()))),
            fleeing=data.get("fleeing", {}),
        )

    def keep(self, fight: AnyFight) -> str:
        """A whole scene as a part, for one that is not being played. Gives its digest."""
        return self._keep(fight, self.dump)

    def fetch(self, digest: str) -> AnyFight:
        """Others who ask are given the same one, so change only a copy."""
        fight: AnyFight = self._fetch(digest, self.load)
        return fight

    def _dump_known(self, known: Known) -> Json:
        data = known._asdict() | {"chart": self._keep_board(known.chart)}
        data |= {"objects": self._keep_objects(known.objects), "locks": sorted(known.locks)}
        seldom = "objects", "locks", "out"
        return {key: each for key, each in data.items() if each or key not in seldom}

    def _load_known(self, data: Json) -> Known:
        return Known(
            self._fetch_board(data["chart"]),
            tuple(data["met"]),
            tuple(data["at_large"]),
            data["fought"],
            data["outcome"] and Outcome(*data["outcome"]),
            tuple(data.get("never_met", ())),
            data.get("entered", True),
            objects=self._fetch_objects(data.get("objects", ())),
            locks=frozenset(_squares(data.get("locks", ()))),
            out=tuple(data.get("out", ())),
        )

    def _dump_late(self, late: Latecomer) -> Json:
        return late._asdict() | {"creature": self.dump_creature(late.creature)}

    def _load_late(self, data: Json) -> Latecomer:
        creature = self.load_creature(data["creature"])
        return Latecomer(creature, data["round"], tuple(data["statuses"]))

    def _keep_objects(self, objects: Iterable[SceneObject]) -> list[str]:
        return [self._keep(each, _dump_object) for each in objects]

    def _fetch_objects(self, digests: Iterable[str]) -> tuple[SceneObject, ...]:
        return tuple(self._fetch(each, self._load_object) for each in digests)

    def _load_object(self, data: Json) -> SceneObject:
        if loot := data["loot"]:
            weapons = tuple(map(self._rules.weapon_model.model_validate, loot["weapons"]))
            loot = Contents(loot["credits"], loot["supplies"], weapons, tuple(loot["belongings"]))
        squares: Json = {key: data[key] and Square(*data[key]) for key in ("at", "door")}
        return SceneObject(**(data | squares | {"loot": loot}))

    def _keep_board(self, board: Board | None) -> str | None:
        return self._keep(board, _dump_board) if board else None

    def _fetch_board(self, digest: str | None) -> Any:
        return digest and self._fetch(digest, _load_board)

    def dump_creature(self, creature: AnyCreature) -> Json:
        fields = {name: getattr(creature, name) for name in Creature.__slots__}
        for seldom in ("aside", "portrait"):
            if not fields[seldom]:
                del fields[seldom]
        effects = to_builtins(creature.effects)
        return fields | {"sheet": self._keep_sheet(creature.sheet), "effects": effects}

    def load_creature(self, data: Json) -> AnyCreature:
        loaded = {
            "sheet": self._fetch_sheet(data["sheet"]),
            "at": data["at"] and Square(*data["at"]),
            "aside": _load_aside(data["aside"]) if "aside" in data else None,
            "effects": {intern(key): load_effect(each) for key, each in data["effects"].items()},
        }
        # A name is found soonest if it is the very one that a rule holds.
        loaded |= {key: data[key] and intern(data[key]) for key in ("id", "team", "holding")}
        for key in ("values", "maxima"):
            loaded[key] = {intern(name): number for name, number in data[key].items()}
        return Creature(**(data | loaded))

    def _dump_scene(self, scene: Scene[Any]) -> Json:
        weapons = [each.model_dump(mode="json") for each in scene.weapons.values()]
        return {
            "name": scene.name,
            "briefing": scene.briefing,
            "party": scene.party,
            "evac": sorted(scene.goal.evac),
            "rounds": scene.goal.rounds,
            **{key: stated for key in _GOAL if (stated := getattr(scene.goal, key))},
            "templates": {id: self._keep_sheet(each) for id, each in scene.templates.items()},
            "statuses": [
                each.model_dump(mode="json")
                for id, each in scene.statuses.items()
                if each is not self._rules.statuses.get(id)
            ],
            "skills": [each.model_dump(mode="json") for each in scene.skills.values()],
            "entry": scene.entry,
            "squad": scene.squad,
            "opens_fighting": scene.opens_fighting,
            "order": scene.order,
            "options": scene.options,
            **({"alias": scene.alias} if scene.alias else {}),
            **({"backdrop": scene.backdrop} if scene.backdrop else {}),
            **({"sound": scene.sound, "sound_name": scene.sound_name} if scene.sound else {}),
            **({"weapons": weapons} if weapons else {}),
        }

    def _load_scene(self, data: Json) -> Scene[Any]:
        named = (tuple(data.get(key, ())) for key in _GOAL[1:])
        goal = Goal(frozenset(_squares(data["evac"])), data["rounds"], data.get("text", ""), *named)
        templates = {id: self._fetch_sheet(digest) for id, digest in data["templates"].items()}
        homebrew = map(self._rules.status_model.model_validate, data.get("statuses", ()))
        statuses = {**self._rules.statuses, **{each.id: each for each in homebrew}}
        skills = map(skill_model(self._rules).model_validate, data.get("skills", ()))
        known = templates, statuses, {each.id: each for each in skills}
        weapons = map(self._rules.weapon_model.model_validate, data.get("weapons", ()))
        return Scene(
            *(data["name"], data["briefing"], data["party"], goal, *known),
            entry=_squares(data.get("entry", ())),
            squad=tuple(data.get("squad", ())),
            alias=data.get("alias", ""),
            backdrop=data.get("backdrop", ""),
            sound=data.get("sound", ""),
            sound_name=data.get("sound_name", ""),
            opens_fighting=data.get("opens_fighting", True),
            order=tuple(data.get("order", ())),
            options=data.get("options", {}),
            weapons={each.id: each for each in weapons},
        )

    def keep_part(self, part: object, dump: Callable[[Any], object]) -> str:
        """Anything else that seldom changes, and never in place. Gives its digest."""
        return self._keep(part, dump)

    def fetch_part(self, digest: str, load: Callable[[Any], object]) -> Any:
        return self._fetch(digest, load)

    def _keep_sheet(self, sheet: Sheet) -> str:
        return self._keep(sheet, lambda sheet: sheet.model_dump(mode="json"))

    def _fetch_sheet(self, digest: str) -> Any:
        return self._fetch(digest, self._rules.sheet_model.model_validate)

    def _keep(self, part: object, dump: Callable[[Any], object]) -> str:
        with self._caches:
            if known := self._digests.get(id(part)):
                return known[0]
        text = json.dumps(dump(part))
        digest = sha256(text.encode()).hexdigest()[:24]
        self.unsaved[digest] = text
        self._hold(digest, part)
        return digest

    def _fetch(self, digest: str, load: Callable[[Any], object]) -> Any:
        with self._caches:
            if digest in self._parts:
                return self._parts[digest]
        text = self.unsaved.get(digest) or self._fetch_part(digest)
        return self._hold(digest, load(json.loads(text)))

    def _hold(self, digest: str, part: object) -> Any:
        """Gives the first that is held under that digest."""
        with self._caches:
            self._digests[id(part)] = digest, part
            return self._parts.setdefault(digest, part)


def load_effect(data: list[Any]) -> Effect:
    """JSON has made a list of each tuple within it."""
    saved: Any = Effect(*data)
    lasting = saved.lasting and Lasting(*saved.lasting)
    if lasting:
        centre = lasting.centre and Square(*lasting.centre)
        lasting = replace(lasting, centre=centre, members=tuple(lasting.members))
    until, ending = saved.until and Until(*saved.until), saved.ending and Ending(*saved.ending)
    at, weapons = saved.at and Square(*saved.at), tuple(saved.weapons)
    effect: Effect = saved
    return replace(effect, until=until, ending=ending, lasting=lasting, weapons=weapons, at=at)


def _load_aside(data: list[Any]) -> Aside:
    aside = Aside(*data)
    return aside._replace(at=aside.at and Square(*aside.at))


def _dump_object(thing: SceneObject) -> Json:
    if not (loot := thing.loot):
        return thing._asdict()
    weapons = [each.model_dump(mode="json") for each in loot.weapons]
    return thing._asdict() | {"loot": loot._asdict() | {"weapons": weapons}}


def _dump_trigger(trigger: Trigger) -> Json:
    return trigger._asdict() | {"squares": sorted(trigger.squares)}


def _load_trigger(data: Json) -> Trigger:
    own: Json = {"lines": tuple(data["lines"]), "squares": frozenset(_squares(data["squares"]))}
    return Trigger(**(data | own))


def _load_notes(data: Json) -> GmNotes:
    pins = tuple(Pin(Square(*at), text) for at, text in data["pins"])
    return GmNotes(data["scene"], data["creatures"], pins)


def _dump_board(board: Board) -> Json:
    data = {"rows": board.rows, "barriers": board.barriers._asdict(), "picture": board.picture}
    return data | {"shape": board.shape, "look": board.look}


def _load_board(data: Json) -> Board:
    runs = {kind: tuple(map(tuple, runs)) for kind, runs in data["barriers"].items()}
    picture = data["picture"] and Backdrop(*data["picture"])
    return Board(
        tuple(data["rows"]),
        Barriers(**runs),
        picture,
        data.get("shape", "square"),
        data.get("look"),
    )


def _squares(pairs: list[list[int]]) -> tuple[Square, ...]:
    return tuple(Square(*pair) for pair in pairs)
