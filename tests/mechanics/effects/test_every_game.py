"""Each kind of step, and each part of a status, does the same in every game."""

import pytest
from support.games import GAMES, encounter_in, in_words_of
from support.stage import Stage, merged

from omnitable.analysis.bots import suggestion
from omnitable.engine.errors import Unusable
from omnitable.rulesets import ruleset

YARD = {
    "map": {"grid": "............\n" * 3},
    "combatants": {
        "a": {"team": "squad", "at": "A2", "life": "50/60", "weapons": ["gun"]},
        "b": {"team": "mercs", "at": "F2", "life": 60, "weapons": ["gun"]},
        "c": {"team": "mercs", "at": "H2", "life": 60, "weapons": ["gun"]},
    },
}


class Yard(Stage):
    """`a` has the power `trick`, and anyone can be given the status `odd`."""

    def __init__(self, game, *steps, odd=None, changes=None, **effect):
        self.game, document = game, merged(YARD, changes or {})
        if steps:
            trick = {"effect": {"range": 8, "steps": list(steps), **effect}}
            carried = {"combatants": {"a": {"powers": ["trick"]}}, "powers": {"trick": trick}}
            document = merged(document, carried)
        statuses = {"odd": {"about": "It looks odd."} if odd is None else odd}
        super().__init__(encounter_in(game, document | {"statuses": statuses}))

    def play(self, *lines):
        return super().play(*in_words_of(self.game, list(lines)))

    def on_to_a(self):
        """Some games roll initiative again each round."""
        while self.view.active[0] != "a":
            self.play(f"{self.view.active[0]}: end")
        return self

    def life(self, id):
        return self[id][self.fight.rules.bars[-1].key]

    def open_groups(self, id):
        me = self.fight.creatures[id]
        offers = self.fight.rules.offers(self.fight, me)
        return {each.group for each in offers if each.targets and not each.closed(self.fight, me)}


@pytest.fixture(params=[each for each in GAMES if hasattr(ruleset(each), "powers")])
def game(request):
    return request.param


def save_in(game):
    return in_words_of(game, "{save}").split()[0]


def test_damage_is_exactly_its_dice(game):
    assert Yard(game, {"damage": "1d6+1"}).play("a: use trick b dice=6").life("b") == 53


def test_healing_is_exactly_its_dice(game):
    yard = Yard(game, {"heal": "1d6"}, target="ally").play("a: use trick dice=4")
    assert yard.life("a") == 54


def test_a_burst_rolls_once_for_all_and_spares_allies(game):
    yard = Yard(game, {"damage": "1d6"}, target="space", burst=6).play("a: use trick F2 dice=5")
    assert [yard.life(id) for id in "abc"] == [50, 55, 55]


def test_each_rolls_for_each(game):
    yard = Yard(game, {"each": [{"damage": "1d6"}]}, burst=1).play("a: use trick G2 dice=5,2")
    assert [yard.life(id) for id in "bc"] == [55, 58]


def test_a_blast_is_next_to_the_user(game):
    yard = Yard(game, {"damage": 3}, blast=5, range=1).play("a: use trick D2")
    assert [yard.life(id) for id in "bc"] == [57, 60]


def test_with_no_map_a_burst_catches_those_who_are_named(game):
    yard = Yard(game, {"damage": 3}, burst=1, changes={"map": None}).play("a: use trick b also=c")
    assert [yard.life(id) for id in "bc"] == [57, 57]


def test_range_is_in_squares(game):
    Yard(game, {"damage": 3}, range=4).refuses("a: use trick b", "away")
    assert Yard(game, {"damage": 3}, range=5).play("a: use trick b").life("b") == 57


@pytest.mark.parametrize("defence", [True, "ac"])
def test_an_attack_hits_or_misses(game, defence):
    step = {"attack": defence, "hit": [{"damage": 3}]}
    assert Yard(game, step).play("a: use trick b dice={aim}").life("b") == 57
    assert Yard(game, step).play("a: use trick b dice={fail}").life("b") == 60


def test_an_attack_deals_its_own_dice(game):
    yard = Yard(game, {"attack": True, "dice": "1d8"}).play("a: use trick b dice={aim},4")
    assert yard.life("b") in (56, 53)  # UTE adds the user's Mind of 3


def test_a_shot_uses_the_gun_in_hand(game):
    yard = Yard(game, {"shoot": "firearm", "hit": [{"damage": 2}]})
    assert yard.play("a: use trick b dice={shot}").life("b") == 53


def test_a_save_halves_damage_and_stops_the_rest(game):
    step = {"save": save_in(game), "dice": "1d10", "half": True, "fail": [{"status": "odd"}]}
    yard = Yard(game, step, burst=1).play("a: use trick G2 dice={pass},{fail},9")
    assert [yard.life(id) for id in "bc"] == [56, 51]
    assert ["odd" in yard.statuses(id) for id in "bc"] == [False, True]


def test_draining_gives_back_half(game):
    yard = Yard(game, {"damage": 7, "drain": "hit-points"}).play("a: use trick b")
    assert (yard.life("a"), yard.life("b")) == (53, 53)


def test_a_barrier_takes_damage_first(game):
    yard = Yard(game, {"barrier": 8}, target="self", range=1).play("a: use trick", "gm: damage a 2")
    assert yard.life("a") == 50


def test_pushing_pulling_and_leaping(game):
    assert Yard(game, {"push": 3}).play("a: use trick b").at("b") == "G2"  # c is in the way
    assert Yard(game, {"pull": 2}).play("a: use trick b").at("b") == "D2"
    assert Yard(game, {"leap": True}).play("a: use trick b").at("a") == "E2"


def test_steps_can_change_their_subjects(game):
    steps = {"around": 2, "do": [{"damage": 1}]}, {"you": [{"heal": 2}]}
    yard = Yard(game, *steps, {"only": "bloodied", "do": [{"damage": 9}]}).play("a: use trick b")
    assert [yard.life(id) for id in "abc"] == [52, 60, 59]


def test_a_status_lasts_to_the_end_of_the_users_next_turn(game):
    yard = Yard(game, {"status": "odd", "rounds": 1}).play("a: use trick b")
    assert "odd" in yard.play("a: end").on_to_a().statuses("b")
    assert "odd" not in yard.play("a: end").statuses("b")


def test_cleansing_ends_a_status(game):
    yard = Yard(game, {"cleanse": "odd"}, target="ally").play("gm: status a odd", "a: use trick")
    assert "odd" not in yard.statuses("a")


def test_a_zone_acts_as_it_is_made_and_as_a_turn_starts_in_it(game):
    yard = Yard(game, {"zone": 1, "rounds": 1, "do": [{"damage": 3}]}, target="space")
    assert yard.play("a: use trick F2", "a: end").life("b") == 54
    assert len(yard.view.map.zones[0].squares) == 9
    assert yard.play("b: end", "c: end", "gm: end-combat").view.map.zones == []


def test_smoke_blocks_sight(game):
    yard = Yard(game, {"smoke": 1, "rounds": 2}, target="space").play("a: use trick D2")
    assert yard.fight.board.rows[1][2:5] == "sss"


def test_a_trigger_answers_a_hit(game):
    step = {"when": "hit", "rounds": 2, "times": 1, "do": [{"damage": 4}]}
    yard = Yard(game, step, target="self", range=1).play("a: use trick", "a: end")
    yard.play("b: attack a dice={shot}", "b: end", "c: attack a dice={shot}")
    assert [yard.life(id) for id in "abc"] == [40, 56, 60]


@pytest.mark.parametrize(("moment", "damage"), [("bloodied", 30), ("drops", 60)])
def test_a_trigger_answers_a_wound(game, moment, damage):
    step = {"when": moment, "rounds": 2, "do": [{"around": 2, "do": [{"damage": 4}]}]}
    yard = Yard(game, step).play("a: use trick b", f"gm: damage b {damage}")
    assert yard.life("c") == 56


def test_a_trigger_cannot_set_itself_off(game):
    step = {"when": "bloodied", "rounds": 2, "do": [{"heal": 60}, {"damage": 35}]}
    assert Yard(game, step).play("a: use trick b", "gm: damage b 30").life("b") == 25


def test_a_summoned_creature_acts_as_its_owners_turn_ends_and_goes_with_the_fight(game):
    step = {"summon": "Drone", "hp": 5, "reach": 8, "rounds": 5, "do": [{"damage": 2}]}
    yard = Yard(game, step, target="space").play("a: use trick B2", "a: end", "b: end", "c: end")
    assert (yard.at("drone"), yard.life("b"), yard.fight.round) == ("B2", 58, 2)
    assert "drone" not in yard.play("gm: end-combat").fight.creatures


def test_a_summoned_creature_can_be_destroyed(game):
    step = {"summon": "Drone", "hp": 5, "rounds": 5, "do": [{"damage": 2}]}
    yard = Yard(game, step, target="space").play("a: use trick B2", "gm: damage drone 5")
    assert "drone" not in yard.fight.creatures


def test_a_status_acts_each_turn_for_its_rounds(game):
    yard = Yard(game, odd={"each_turn": [{"damage": 3}], "rounds": 2}).play("gm: status b odd")
    for _ in range(4):
        yard.play("a: end").on_to_a()
    assert yard.life("b") == 54


def test_a_save_ends_a_status(game):
    odd = {"ends": save_in(game), "difficulty": 8}
    yard = Yard(game, odd=odd).play("gm: status a odd", "a: end dice={fail}")
    assert "odd" in yard.statuses("a")
    assert "odd" not in yard.on_to_a().play("a: end dice={pass}").statuses("a")


@pytest.mark.parametrize(
    ("game", "status"),
    [
        *(("legends", id) for id in ("overheated", "heat-sink-full", "disarmed", "half-cover")),
        ("polyhedron", "jammed"),
    ],
)
def test_a_save_ends_a_status_that_is_kept_with_a_weapon_or_with_cover(game, status):
    changes = {"combatants": {"a": {"technical": "2D"}}} if game == "legends" else {}
    step = {"status": status, "ends": save_in(game)}
    yard = Yard(game, step, changes=changes).play("a: use trick b", "a: end")
    for _ in range(3):  # longer than a gun takes to cool
        yard.play("b: end dice={fail}").on_to_a().play("a: end")
    assert status in yard.statuses("b")
    assert status not in yard.play("b: end dice={pass}").statuses("b")
    yard.on_to_a().play("a: end", "b: attack a")


@pytest.mark.parametrize("lingers", [True, False])
def test_a_status_can_outlast_the_fight(game, lingers):
    yard = Yard(game, odd={"lingers": lingers}).play("gm: status a odd", "gm: end-combat")
    assert ("odd" in yard.statuses("a")) == lingers


def test_a_status_changes_damage(game):
    yard = Yard(game, odd={"modify": [{"what": "damage", "by": 3}]}).play("gm: status a odd")
    assert yard.play("a: attack b dice={shot}").life("b") == 52


@pytest.mark.parametrize(("who", "what", "by"), [("a", "attack", -20), ("b", "defence", 20)])
def test_a_status_turns_a_hit_into_a_miss(game, who, what, by):
    yard = Yard(game, odd={"modify": [{"what": what, "by": by}]}).play(f"gm: status {who} odd")
    assert yard.play("a: attack b dice={aim}").life("b") == 60


def test_a_status_changes_checks(game):
    yard = Yard(game, odd={"modify": [{"what": "check", "by": 20}]}).play("gm: status a odd")
    assert "succeeds" in yard.play("gm: check a {check} dice={fail}").log[-1]


def test_a_status_changes_saves(game):
    step = {"save": save_in(game), "fail": [{"damage": 3}]}
    yard = Yard(game, step, odd={"modify": [{"what": "save", "by": 20}]}).play("gm: status b odd")
    assert yard.play("a: use trick b dice={fail}").life("b") == 60


def test_a_status_changes_speed(game):
    yard = Yard(game, odd={"modify": [{"what": "speed", "by": -100}]}).play("gm: status a odd")
    assert "move" not in yard.open_groups("a")


@pytest.mark.parametrize("deed", ["move", "attack", "power"])
def test_a_status_forbids(game, deed):
    yard = Yard(game, {"heal": 1}, odd={"forbids": [deed]}, target="ally")
    before = yard.open_groups("a")
    assert before - yard.play("gm: status a odd").open_groups("a") == {deed}


def test_a_card_says_what_the_steps_do(game):
    [card] = Yard(game, {"damage": "2d4"}, {"status": "odd"}).view.combatants["a"].powers
    assert "2d4" in card.text and "Odd" in card.text


def test_a_bot_uses_a_power_for_the_status_that_it_gives(game):
    odd = {"each_turn": [{"damage": 20}], "forbids": ["attack"]}
    yard = Yard(game, {"status": "odd", "rounds": 3}, odd=odd)
    while yard.fight.round == 1 and (me := yard.fight.rules.active(yard.fight)[0]).id == "a":
        yard.play(str(suggestion(yard.fight, me)))
    assert any("odd" in yard.statuses(id) for id in "bc")


def test_a_misspelt_status_fails_the_load(game):
    with pytest.raises(Unusable, match=r'powers\.trick: .*"oddd".*odd'):
        Yard(game, {"status": "oddd"})
