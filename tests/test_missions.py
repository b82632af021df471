"""Each bundled mission, played to its end by the quiet way, and then by the other ways."""

import pytest
from support.stage import Stage

from omnitable.files.encounters.finding import bundled_missions
from omnitable.files.encounters.missions import fights_in, set_up
from omnitable.rulesets import GAMES, ruleset

pytestmark = pytest.mark.parametrize("game", GAMES)


def mission_of(game):
    return bundled_missions(ruleset(game))["mission"]


class Evening(Stage):
    def walk(self, who, *squares):
        """A walk that a trigger or the sight of an enemy stops is taken up again."""
        for square in squares:
            for _ in range(6):
                if self.at(who) != square:
                    self.play(f"{who}: move {square}")
            assert self.at(who) == square
        return self

    def use(self, who, thing, *walk, dice=None):
        self.walk(who, *walk).play(f"{who}: interact {thing}" + (f" dice={dice}" if dice else ""))
        assert self.fight.objects[thing].used
        return self

    def through(self, who, *squares):
        """Walk to the last but one, and open the door at the last."""
        return self.walk(who, *squares[:-1]).play(f"{who}: door {squares[-1]}")

    def starts_a_fight(self, line):
        assert self.fight.exploring
        assert self.play(line).view.phase == "fighting"
        return self

    def until(self, who=None, round=1):
        """Everyone only ends their turn."""
        while not self.fight.outcome:
            active = [each.id for each in self.fight.rules.active(self.fight)]
            if self.fight.round >= round and (who is None or who in active):
                break
            self.play(f"{active[0]}: end")
        return self

    def beat(self, *teams):
        self.play(*(f"gm: damage {team} 500" for team in teams))
        assert self.view.winner == "squad"
        return self.play("gm: end-combat")

    def leave_in_peace(self, scene):
        assert (self.view.phase, self.fight.round) == ("exploring", 0)
        return self.play(f"gm: go {scene}")

    def ends(self, how, winner="squad"):
        assert (self.fight.outcome.how, self.view.winner) == (how, winner)
        return self


def the_water_toll(new):
    e = new().use("okoro", "notice").use("nael", "drone", dice=6).use("okoro", "locker")
    e.play("gm: go gate").use("okoro", "grate", "C10", dice=6)
    e.walk("okoro", "S12").leave_in_peace("gallery")
    e.through("nael", "E7", "F7").use("nael", "junction", "G7", dice=4)
    e.use("okoro", "armoury", "I6", dice=8).use("okoro", "rack", "I3")
    e.through("ilara", "I8", "I9").use("ilara", "cabinet", "J10")
    e.use("nael", "office", "P6", dice=6).through("tavrus", "P8", "P9")
    e.use("tavrus", "hoard", "R10", dice=6).walk("nael", "T7")
    assert e["nael"]["shields"] == 40
    e.leave_in_peace("turbines").starts_a_fight("okoro: move H5").until("nael")
    e.play("gm: move nael P2").use("nael", "pylon", dice=6)
    e.play("gm: move nael P12").use("nael", "amplifier", dice=6)
    assert (e["captain"]["shields"], e["captain"]["barrier"]) == (0, 0)
    e.until(round=3).play("gm: damage captain 500").ends("defeated").use("okoro", "wheel", "U6")

    e = new().play("gm: go gate").starts_a_fight("okoro: move H5").beat("eclipse")
    e.through("okoro", "S5", "S4").use("okoro", "till", "T3").play("gm: go gallery")
    e.through("okoro", "E7", "F7").walk("okoro", "N6")
    assert e["okoro"]["shields"] < 30

    e = new().play("gm: go gate").walk("okoro", "C10")
    e.starts_a_fight("okoro: interact grate dice=5").beat("eclipse").walk("okoro", "W6")
    assert e.view.phase == "exploring"


def the_last_tram_to_court(new):
    e = new().use("reyes", "file").use("reyes", "bag").use("castis", "omni-tool", dice="3,3,2,2")
    e.play("gm: go flat").use("jorun", "padlock", "E6", dice="2,1,1,1").through("jorun", "F6")
    e.use("jorun", "stain", "H8", dice="2,2,2").through("jorun", "M8", "N8")
    e.use("jorun", "desk", "P8", dice="3,3,2,2").use("castis", "cupboard", "M3")
    e.through("castis", "N4").use("castis", "fern", "P4", dice="3,3,2,2")
    e.leave_in_peace("four-eyes").use("castis", "cards", dice="3,3,3,3").leave_in_peace("tram")
    e.until("reyes").use("reyes", "shutter", dice="3,3,3").until(round=3)
    e.play("gm: damage killers 500").ends("standing")

    e = new().play("gm: go four-eyes").use("siara", "warning", dice="3,3,3")
    e.leave_in_peace("tram").play("gm: damage orrowen 500").ends("unprotected", "killers")

    e = new().play("gm: go four-eyes").starts_a_fight("castis: interact cards dice=3,3,3,2")
    e.beat("house").use("jorun", "takings", dice="3,3,2,2")


def finders_keepers(new):
    e = new().use("reyes", "paper").use("reyes", "kit").play("gm: go ballroom")
    e.use("thessaly", "microphone", dice=6).use("senna", "cloakroom", "C2", dice=6)
    e.leave_in_peace("cellar").use("senna", "tray", "G3").use("senna", "vault", "O6", dice=6)
    e.through("senna", "P6").use("reyes", "cask", "R6", dice=5).use("kaius", "lost", "I8", "N10")
    e.leave_in_peace("boat-deck").until("kaius").play("gm: move kaius H3").use("kaius", "lever")
    e.until(round=3)
    for who, square in {"reyes": "X6", "senna": "X7", "thessaly": "X8", "kaius": "Y6"}.items():
        assert not e.fight.outcome
        e.play(f"gm: move {who} {square}")
    e.ends("evac")

    e = new().play("gm: go ballroom").starts_a_fight("thessaly: interact microphone dice=5")
    e.beat("magpies", "wreckers")

    e = new().play("gm: go ballroom").starts_a_fight("reyes: move K8")
    e.play("gm: truce").ends("truce", None)


def the_night_shift(new):
    e = new().through("kaan", "H6", "H5").use("kaan", "desk", "H3")
    e.use("kaan", "radio", "J2", dice=8).through("keros", "O6", "O5")
    e.use("keros", "clinic", "O3", dice=10).use("ilara", "store", "Q11", dice=8)
    e.through("gorrak", "Q7", "R7").use("gorrak", "blasting", "V8", dice=8)
    e.leave_in_peace("snowcat").play("kaan: interact crevasse dice=2")
    e.use("kaan", "crevasse", dice=8).play("paeon: interact heater dice=2")
    e.use("paeon", "heater", dice=8).use("dana", "hand", dice=8)
    e.leave_in_peace("bridge").use("kaan", "coils", "C4", dice=10).use("dana", "truck", "W3")
    e.leave_in_peace("pad").starts_a_fight("dana: interact beacon")
    e.until("kaan", round=2).play("gm: move kaan L7").use("kaan", "north")
    e.until("keros", round=3).play("gm: move keros L9").use("keros", "south")
    e.until(round=7).ends("held")

    new().play("gm: go bridge").starts_a_fight("dana: move I5").beat("geth")
    new().play("gm: go bridge").walk("kaan", "C4").starts_a_fight("kaan: interact coils dice=2")


def ahead_of_the_sun(new):
    e = new().use("reyes", "card").use("kesh", "datapad", dice=6).use("reyes", "locker")
    e.play("gm: go foundry").use("reyes", "duct", "E4", dice=8)
    e.through("reyes", "W2", "W3").walk("reyes", "X6")
    e.use("kesh", "payroll", "E2", "W2", "X4", dice=6)
    e.walk("reyes", "Z7").leave_in_peace("drive")
    e.play("gm: damage north-tank 8", "gm: damage south-tank 8")
    e.until("reyes", round=5).play("gm: move reyes K2").use("reyes", "north-brake", dice=8)
    e.play("gm: move reyes K13").use("reyes", "south-brake", dice=8)
    e.until("kesh").play("gm: move kesh W5").use("kesh", "console", dice=4).ends("used")

    e = new().play("gm: go foundry").use("kesh", "terminal", "C12", dice=7).walk("reyes", "Z7")
    e.leave_in_peace("drive").play("gm: damage squad 500").ends("standing", "blue-suns")

    e = new().play("gm: go foundry").starts_a_fight("reyes: move I7")
    e.play("gm: damage north-tank 8", "gm: damage south-tank 8").beat("mechs")

    e = new().play("gm: go foundry").walk("kesh", "C12")
    e.starts_a_fight("kesh: interact terminal dice=2")


PLAYS = {
    "action-points": the_water_toll,
    "legends": the_last_tram_to_court,
    "ute": finders_keepers,
    "polyhedron": the_night_shift,
    "supplement": ahead_of_the_sun,
}


def test_a_mission_is_played_to_its_end_and_every_trigger_goes_off(game):
    mission, evenings = mission_of(game), []

    def new():
        evenings.append(Evening(mission))
        return evenings[-1]

    PLAYS[game](new)
    told = [text for each in evenings for text in each.log]
    assert [text for text in told if "is skipped" in text] == []
    silent = [
        trigger["name"]
        for scene in mission["scenes"].values()
        for trigger in scene["triggers"]
        for name in [f"“{trigger['name']}”"]
        if not any(f"sets off {name}" in text or f"{name} goes off" in text for text in told)
    ]
    assert silent == []


def test_a_mission_suits_any_party_of_six(game):
    """A line that named one of its own squad would fail the load."""
    mission = mission_of(game)
    member = next(iter(mission["squad"].values()))
    setup = set_up(mission | {"squad": {f"guest-{n}": member for n in range(6)}})
    scenes = [each.fight for each in (setup, *setup.later)]
    assert not scenes[0].scene.opens_fighting
    for fight in scenes:
        assert fight.notes.scene
        if fight.board:
            assert len(fight.scene.entry) >= 6
            areas = {square for each in fight.triggers.values() for square in each.squares}
            assert areas.isdisjoint(fight.scene.entry)


def test_each_fight_is_stated_to_be_won_six_to_nine_times_in_ten(game):
    mission = mission_of(game)
    for id in fights_in(mission):
        assert 0.6 <= mission["scenes"][id]["difficulty"]["wins"] <= 0.9
