"""How the files in this folder were made, by the last Omnitable that wrote format 1.

Each campaign is saved in its first round, with a question open. Each power in it has a user of its
own, `POWER`, and three squares to the right of that a target of its own, `POWER-target`.
`GAME.json` holds what the GM and a seat were shown, and what changed with each line played on.
"""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from support.format_1 import SameFaces, changes, log_of, papers_of, state_of
from support.furnished import bearer
from support.saves import played, started, table_in

from omnitable.files.packs.catalogue import catalogue_of
from omnitable.grid import Square
from omnitable.rulesets import ruleset
from omnitable.table.play import host
from omnitable.table.storage import database

HERE = Path(__file__).parent
ROUNDS = 5


class Game(NamedTuple):
    hero: str
    user: dict
    target: dict
    gun: dict  # the pack's, less its name
    check: str
    uses: dict  # a user's lines. {t} is its target, and {s} and {n} the squares beside each
    by_gm: list
    asking: list
    answer: str
    later: dict  # lines played as a creature's turn of a round starts
    ranks: tuple = ()


def use(target, *powers):
    return {power: [f"use {power} {target}".strip()] for power in powers}


def scores(*names):
    return dict.fromkeys(names, 20)


GAMES = {
    "action-points": Game(
        "okoro",
        {"vitals": 80, "weapons": ["m-8-avenger"], **scores("willpower", "intelligence")},
        {"vitals": 300, "weapons": ["m-3-predator"]},
        {"kind": "heavy-pistol", "damage": "2d8", "ap": 4, "magazine": 6, "reload": 4},
        "perception dc=12",
        use("{t}", "lift", "incinerate", "throw", "reave")
        | use("", "barrier")
        | use("{s}", "smoke-grenade")
        | {"cryo-ammo": ["attack {t}"], "aimer": ["aim {t} head"], "dasher": ["dash {s}"]}
        | {"watcher": ["ready shots=2"]},
        ["gm: status aimer-target chilled rounds=2", "gm: damage dasher-target 300"],
        ["runner: prone"],
        "watcher: react",
        {(2, "incinerate-target"): ["attack incinerate"], (3, "lift"): ["attack lift-target"]},
    ),
    "legends": Game(
        "reyes",
        {"hp": 40, "weapons": ["python"], "biotics": "5D", "technical": "5D", "dexterity": "5D"},
        {"hp": 200, "armor": 3, "weapons": ["kessler"]},
        {"kind": "pistol", "damage": "4D", "range": 20},
        "search moderate",
        use("{t}", "lift", "warp", "sabotage", "acid-spit", "assassination", "throw")
        | use("", "barrier"),
        ["gm: status throw-target half-cover rounds=2", "gm: status barrier-target bleeding"],
        ["runner: attack watcher"],
        "runner: dice 5,5",
        {
            (2, "assassination"): ["use assassination assassination-target"],
            (2, "warp"): ["attack warp-target"],
            (2, "barrier-target"): ["attack barrier"],
        },
    ),
    "ute": Game(
        "reyes",
        {"health": 40, "weapons": ["m-8-avenger"], "body": 3, "mind": 3, "will": 3},
        {"health": 100, "weapons": ["m-8-avenger"]},
        {"kind": "pistol", "damage": "1d8", "heat": 3},
        "mind difficulty=12",
        use("{t}", "pull", "incinerate", "damping", "neural-shock", "flashbang", "snare-net")
        | use("{t}", "stasis", "dread-wail")
        | use("{n}", "combat-drone", "sentry-turret")
        | use("", "adrenaline-rush")
        | {"dodger": ["dodge"]},
        ["gm: status dodger-target burning rounds=2", "gm: damage adrenaline-rush-target 100"],
        ["runner: attack watcher"],
        "watcher: react",
        {
            (1, "dodger-target"): ["attack dodger"],
            (2, "combat-drone"): ["drone combat-drone-target"],
        },
    ),
    "supplement": Game(
        "reyes",
        {"hp": 40, "weapons": ["m-8-avenger", "omni-blade"], "carried_kg": 0, "proficiency": 4}
        | {"scores": scores("str", "dex", "con", "int", "wis")},
        {"hp": 200, "weapons": ["m-3-predator"], "carried_kg": 0},
        {"damage": "2d8", "range": [50, 150], "kg": 1},
        "perception dc=12",
        use("{t}", "singularity", "stasis", "cryo-blast", "flashbang", "throw")
        | use("", "fortification")
        | {"dodger": ["dodge"], "shooter": ["attack {t}"], "wrestler": ["move {s}", "grapple {t}"]},
        ["gm: status shooter-target poisoned rounds=2", "gm: damage dodger-target 200"],
        ["runner: move {away}"],
        "watcher: react",
        {
            (1, "fortification-target"): ["attack fortification"],
            (2, "shooter"): ["attack shooter-target"],
        },
    ),
    "polyhedron": Game(
        "dana",
        {"hp": 40, "ac": 10, "weapons": ["m-8-avenger"], "proficiency": 4}
        | {"scores": scores("str", "dex", "int", "per", "cha")},
        {"hp": 100, "weapons": ["m-3-predator"]},
        {"group": "pistols", "damage": "2d8", "range": [10, 30]},
        "insight dc=12",
        use("{t}", "singularity", "stasis", "lift", "reave", "incinerate", "dark-channel")
        | use("{t}", "dominate", "submission-net", "tactical-scan", "sabotage")
        | use("{s}", "combat-drone", "sentry-turret", "decoy")
        | use("{n}", "hex-shield", "supply-pylon")
        | use("", "biotic-sphere", "annihilation-field", "biotic-orbs", "blade-armor")
        | use("", "tech-armor", "tactical-cloak", "bloodlust"),
        [
            "gm: status lift-target poisoned rounds=2",
            "gm: damage bloodlust 15",
            "gm: damage supply-pylon 15",
        ],
        ["runner: move {away}"],
        "watcher: react",
        {
            (1, "blade-armor-target"): ["move {n}", "attack blade-armor weapon=unarmed-strike"],
            (1, "tech-armor-target"): ["move {n}", "gm: damage tech-armor 25 type=fire"],
            (2, "annihilation-field"): ["move {s}"],
            (2, "biotic-orbs"): ["attack biotic-orbs-target"],
            (2, "tactical-cloak"): ["attack tactical-cloak-target"],
            (2, "dark-channel"): ["gm: damage dark-channel-target 100"],
            (2, "combat-drone"): ["gm: damage combat-drone-2 50"],
            (3, "biotic-orbs"): ["attack biotic-orbs-target"],
        },
        (
            ("biotic-sphere", "warp-sphere"),
            ("combat-drone", "explosive-drone"),
            ("hex-shield", "shocking-hex-shield"),
        ),
    ),
}


class Campaign:
    def __init__(self, gm, rules):
        self.gm, self.rules, self.game = gm, rules, GAMES[rules]
        self.users = [*{**self.game.uses, "watcher": []}]
        self.places = {id: (3 + n % 5 * 9, 5 + n // 5 * 6) for n, id in enumerate(self.users)}
        pack = {"rules": rules, "name": f"Arms for {rules}", "weapons": {"heirloom": self.game.gun}}
        self.post("/api/pack-files", name="arms.json", text=json.dumps(pack))
        self.url = started(gm, encounter=self.encounter())

    def post(self, path, key=None, **body):
        answer = self.gm.post(path, json=body, headers=key and bearer(key))
        assert answer.status_code == 200, (path, answer.text)
        return answer.json()

    def get(self, route="", key=None):
        return self.gm.get(self.url + route, headers=key and bearer(key))

    def at(self, user, right=0):
        x, y = self.places[user]
        return str(Square(x + right, y))

    def line(self, who, text):
        user = who.removesuffix("-target") if who != "runner" else "watcher"
        squares = {"n": self.at(user, 1), "s": self.at(user, 2), "away": self.at(user, 4)}
        text = text.format(t=f"{user}-target", **squares)
        return text if ":" in text else f"{who}: {text}"

    def encounter(self):
        game, powers = self.game, catalogue_of(ruleset(self.rules)).powers
        ours = {"hero": {"template": game.hero, "team": "squad", "at": "A1"}}
        theirs = {"runner": game.target | {"team": "mercs", "at": self.at("watcher", 1)}}
        for id in self.users:
            ours[id] = game.user | {"team": "squad", "at": self.at(id)}
            ours[id] |= {"powers": [id]} if id in powers else {}
            if rank := dict(game.ranks).get(id):
                ours[id]["ranks"] = {id: rank}
            if id != "watcher":
                theirs[f"{id}-target"] = game.target | {"team": "mercs", "at": self.at(id, 3)}
        theirs["lurker"] = game.target | {"team": "mercs", "at": "Z1", "hidden": True}
        if self.rules == "ute":
            ours["watcher"] |= {"powers": ["reflex-barrier"], "barrier": "0/10"}
        everyone = ours | theirs
        if self.rules == "action-points":  # it rolls each round, and the tied would roll for ever
            for place, each in enumerate(everyone.values()):
                each["initiative_bonus"] = 3 * (len(everyone) - place)
        height = max(y for _, y in self.places.values()) + 4
        return {
            "rules": self.rules,
            "name": self.rules,
            "order": ["squad", "mercs"] if self.rules == "ute" else [*everyone],
            "map": {
                "grid": "\n".join(["." * 46] * 2 + ["ss+".ljust(46, ".")] + ["." * 46] * height)
            },
            "combatants": everyone,
        }

    def play_until_asked(self):
        gm, url, game = self.gm, self.url, self.game
        self.key = self.post(f"{url}/seats", name="Zoë", combatants=["hero"])["key"]
        self.post(f"{url}/seats", name="Television", watcher=True)
        self.post(f"{url}/loot", who=["hero"], credits=250, belongings=["A datapad"])
        self.post(f"{url}/loot", who=["hero"], weapons=["heirloom"])
        self.post(f"{url}/levels", who=["hero"], about="For the rescue")
        self.post(f"{url}/chat", text="Ready?")
        self.post(f"{url}/chat", self.key, text="I pocket the chit.", to="gm")
        self.post(f"{url}/chat", text="The lurker waits.", to="gm")
        self.post(f"{url}/chat", self.key, text="/roll 2d6")
        played(gm, url, "gm: damage lurker 3", "gm: damage hero 5", "gm: undo", "hero: end")
        for id in self.users:
            played(gm, url, *(self.line(id, each) for each in [*game.uses.get(id, ()), "end"]))
        played(gm, url, *game.by_gm)
        self.post(f"{url}/calls", who=["hero"], terms=game.check, about="A noise")
        if "dice" in game.answer:  # this game has no reactions, so its question is for dice
            gm.patch(url, json={"by_hand": True}).raise_for_status()
        played(gm, url, *(self.line("runner", each) for each in game.asking))
        assert self.get().json()["question"], self.rules

    def shown(self, key=None):
        view = self.get(key=key).json()
        return {
            "state": state_of(view),
            "log": log_of(view),
            "transcript": self.get("/log", key).text.splitlines(),
            **papers_of(lambda route: self.get(route, key)),
        }

    def played_on(self):
        view, steps, later = self.get().json(), [], dict(self.game.later)
        self.gm.patch(self.url, json={"by_hand": False}).raise_for_status()
        lines = [self.game.answer]
        while view["round"] <= ROUNDS:
            if view["question"] and steps:
                who, count = view["question"]["who"], view["question"]["count"]
                lines.insert(0, f"{who}: dice {','.join('4' * count)}" if count else f"{who}: pass")
            elif not lines:
                who = view["active"][0]
                extra = later.pop((view["round"], who), [])
                lines = [self.line(who, each) for each in extra] or [f"{who}: end"]
            before, view = view, self.post(f"{self.url}/commands", text=(line := lines.pop(0)))
            steps.append([line, changes(state_of(before), state_of(view))])
        assert not later, later
        return steps


def main():
    assert database.newest_format() == 1
    host.Random = SameFaces
    with TemporaryDirectory() as folder, table_in(Path(folder)) as gm:
        campaigns = [Campaign(gm, rules) for rules in GAMES]
        for each in campaigns:
            each.play_until_asked()
            (HERE / f"{each.rules}.omnitable").write_bytes(each.get("/archive").content)
        with closing(sqlite3.connect(Path(folder, "campaigns.sqlite"))) as db:
            db.execute("VACUUM INTO ?", (str(copy := Path(folder, "copy")),))
        (HERE / "campaigns.sqlite.xz").write_bytes(lzma.compress(copy.read_bytes()))
        for each in campaigns:
            shown = {"url": each.url, "key": each.key, "gm": each.shown()}
            shown |= {"seat": each.shown(each.key), "played on": each.played_on()}
            (HERE / f"{each.rules}.json").write_text(_in_rows(shown) + "\n", "utf-8")


def _in_rows(value, depth=0):
    """JSON with a line for each entry and each step."""
    if isinstance(value, dict) and depth < 2:
        rows = (f"{json.dumps(key)}: {_in_rows(each, depth + 1)}" for key, each in value.items())
        return "{\n" + ",\n".join(rows) + "\n}"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(json.dumps(each, ensure_ascii=False) for each in value) + "\n]"
    return json.dumps(value, ensure_ascii=False)


if __name__ == "__main__":
    main()
