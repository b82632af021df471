"""`automation = "full"` is a promise: every rank of every power changes how a brawl goes.

The brawl is the same each time, and no roll depends on how many came before it.
Only wounds, places and lost deeds are compared, so a status that did nothing would not count.
"""

from functools import cache
from random import Random

import pytest
from support.depot import yard

from omnitable.engine.commands.command import Command, carry_out, understand
from omnitable.engine.commands.lines import parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.play import SeededPlay
from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.missions import set_up
from omnitable.mechanics.effects.casting import takes_enemy
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.steps import Summon
from omnitable.rulesets.polyhedron.powers.verb import use

POWERS = catalogue.powers()
DUD = Power(
    id="dud",
    name="Dud",
    source="tech",
    effect={"steps": [{"attack": "ac", "hit": [{"status": "deafened", "ends": "tech"}]}]},
)
ROUNDS = 4
LUCKS = range(12)


@cache
def luck_of(*occasion):
    return Random(str(occasion)).random()


class Lucky(SeededPlay):
    def __init__(self, fight, luck):
        super().__init__(fight, Random(0))
        self.luck, self.moment = luck, ""

    def roll(self, who, purpose, dice):
        def draw(count, sides):
            shares = (luck_of(self.luck, self.moment, who.id, purpose, n) for n in range(count))
            return [2 + int(share * (sides - 1)) for share in shares]

        return dice.roll(draw)

    def react(self, who, trigger, reactions):
        return False


@cache
def brawl(synthetic):
    """`a` is about to be bloodied, with a friend at its side and enemies near and far."""
    enemy = {"team": "mercs", "hp": 200, "shields": 2, "weapons": ["m-3-predator"]}
    places = {"b": "E5", "d": "F5", "e": "G7", "f": "H5", "g": "K5"}
    combatants = {
        "a": enemy | {"team": "squad", "at": "D5", "hp": "103/200", "powers": ["slam"]},
        "c": enemy | {"team": "squad", "at": "C5", "hp": "90/200"},
        **{id: enemy | {"at": at, "synthetic": synthetic} for id, at in places.items()},
    }
    setup = {"rules": "polyhedron", "map": yard(), "combatants": combatants, "order": [*combatants]}
    return begin(set_up(setup), Random(0))[0]


@cache
def outcome(id, rank, luck):
    """With a rank of None, `a` spends the same part of its turn on nothing."""
    power = (POWERS | {DUD.id: DUD})[id].at(rank or 1)
    fight = brawl(power.form.nature == "synthetic").copy()
    play, me, story = Lucky(fight, luck), fight.creatures["a"], []
    me.sheet = me.sheet.model_copy(update={"powers": (power, *me.sheet.powers)})
    me.values |= {power.charge: 1, "slam.charge": int(id == "slam")}
    me.values["hp"] -= luck % 2 * 10

    def attempt(line):
        play.moment = fight.round, line
        try:
            carry_out(play, understand(fight, parse_line(line)))
        except Refused:
            story.append(line)

    if rank:
        carry_out(play, Command(me, use, {"power": power, "target": aim(fight, power.form)}))
    else:
        me.values |= {power.form.cost: 0, power.charge: 0}
    for _ in range(ROUNDS):
        for each in fight.order:
            story.append(fight.rules.values_of(fight, fight.creatures[each])["movement"])
            if each == "a" and id != "slam":
                attempt("a: use slam d")
            fists = " weapon=unarmed-strike" * (each in "ab" and (fight.round + luck) % 2)
            attempt(f"{each}: attack {'b' if each in 'ac' else 'c' if each == 'f' else 'a'}{fists}")
            story.append(fight.creatures[each].values["bonus"])
            attempt(f"{each}: end")
        story += [(c.values["hp"], c.at) for c in map(fight.creatures.get, fight.order)]
    return story


def aim(fight, form):
    if form.has(Summon):
        return fight.creatures["a"].at._replace(y=3)
    return fight.creatures["b"] if takes_enemy(fight, form) else None


def differ(id, one, other):
    return any(outcome(id, one, luck) != outcome(id, other, luck) for luck in LUCKS)


def test_there_are_sixty_house_powers_with_two_evolutions_each():
    kinds = {(each.origin, each.automation, len(each.evolutions)) for each in POWERS.values()}
    assert (len(POWERS), kinds) == (60, {("house", "full", 2)})


@pytest.mark.parametrize("id", POWERS)
def test_each_rank_and_evolution_changes_the_outcome(id):
    one, other = POWERS[id].evolutions
    pairs = [(None, rank) for rank in POWERS[id].every_rank]
    pairs += [(1, 2), (2, 3), (3, one), (3, other), (one, other)]
    assert [pair for pair in pairs if not differ(id, *pair)] == []


def test_a_power_that_does_nothing_would_be_found_out():
    assert not differ("dud", None, 1)
