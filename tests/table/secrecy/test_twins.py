"""Two campaigns that differ only in what is hidden send a player the same, in every game."""

from random import Random

import pytest
from support.twins import Table, own_dice

from omnitable.engine.commands.random_play import random_command
from omnitable.engine.state.events import Moved
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.encounters.missions import set_up
from omnitable.grid import Square
from omnitable.rulesets import GAMES, ruleset
from omnitable.table.play import driver
from omnitable.table.secrecy.player_view import as_seen
from omnitable.table.story.called_checks import check_offers
from omnitable.table.views import transcript
from omnitable.table.views.previews import preview

SECRET_IDS = ("lurker", "stalker")
EMPTY_ANNEX = ["#......", "#......", "#......", "#......"]
OTHER_ANNEX = ["#.2.#..", "#...+.s", "#g..#..", "#.~.#.."]


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    return own_dice(monkeypatch)


def demo(game):
    return bundled_encounters(ruleset(game))["demo"] | {"order": []}


def with_secrets(encounter, squares, hidden):
    """One more of the enemy, one of a team that the party has never heard of, and two to come."""
    combatants = encounter["combatants"]
    party = set_up(encounter).fight.scene.party
    foe = next(each for each in combatants.values() if each["team"] != party)
    lurker = foe | {"at": squares[0], "hidden": hidden} | ({} if hidden else {"name": "Lurker"})
    lurker |= {"portrait": {"id": "f" * 64}}
    stalker = lurker | {"at": squares[1], "name": "Stalker", "team": "strangers"}
    late = {"due": foe | {"arrives": 90}, "called": foe | {"arrives": "called", "team": "geth"}}
    return encounter | {"combatants": late | {"lurker": lurker} | combatants | {"stalker": stalker}}


def beside_the_enemy(encounter, rng):
    """Free squares where blasts will fall."""
    fight = set_up(encounter).fight
    taken = {each.at for each in fight.creatures.values()}
    foes = [each for each in fight.creatures.values() if each.team != fight.scene.party]
    near = {square for each in foes for square in fight.board.around(each.at, radius=2)}
    free = [square for square in sorted(near - taken) if fight.board.fits(square)]
    return [str(square) for square in rng.sample(free, 2)]


def with_annex(encounter, annex):
    rows = set_up(encounter).fight.board.rows
    grid = [row + (annex[y] if y < len(annex) else "#" * 7) for y, row in enumerate(rows)]
    return encounter | {"map": {"grid": "\n".join(grid)}, "fog": True}


def next_line(table, rng):
    """The party plays from what it sees, and the GM plays the rest."""
    campaign = table.campaign
    if campaign.pause:
        return rng.choice(campaign.pause.question.answers).value
    fight = campaign.fight
    me = fight.rules.active(fight)[0]
    if rng.random() < 0.3:  # more often than at random, so that rounds go by
        return f"{me.id}: end"
    ours = me.team == fight.scene.party
    return str(random_command(as_seen(fight, table.seat) if ours else fight, rng))


def touches_a_secret(plain, secretive, line):
    """A hidden creature is solid, so it stops a walker or a bullet. Such a line is left out."""
    campaign, fight = plain.campaign, secretive.campaign.fight
    places = [fight.creatures[id].at for id in SECRET_IDS if fight.creatures[id].at]
    if campaign.pause or not places:
        return False
    events = driver.run(campaign.fight, driver.Attempt(line), Random(0)).events
    aimed = preview(campaign.fight, line)
    way = [*map(Square.parse, aimed.path), *map(Square.parse, aimed.area * (" blind " in line))]
    way += [square for each in events if isinstance(each, Moved) for square in each.path]
    return any(fight.board.geometry.distance(square, at) <= 1 for square in way for at in places)


def meddle(table, rng):
    who, fight = rng.choice(SECRET_IDS), table.campaign.fight
    status = rng.choice([each.id for each in fight.rules.statuses.values() if each.by_gm])
    deeds = [f"damage {who} 3", f"heal {who} 2", f"status {who} {status} rounds=1"]
    deeds += [f"modifier {who} 2", f"set {who} name Shade", f"label {who} Wet rounds=1"]
    deeds += ["damage lurker,stalker 1d4", "heal strangers 1d4"]
    line = "gm: " + rng.choice(deeds)
    if table.play(line) is None and rng.random() < 0.3 and not table.campaign.pause:
        table.play("gm: undo")


def play_both(plain, secretive, dice, rng, commands):
    played = 0
    for number in range(1, commands):
        dice["seed"] = number
        if number % 3 == 1:  # a view is most of the cost, and its log misses nothing in between
            assert secretive.view() == plain.view()
            assert secretive.pushed() == plain.pushed()
        if plain.campaign.fight.outcome and not plain.campaign.pause:
            break
        line = next_line(plain, rng)
        if touches_a_secret(plain, secretive, line):
            continue
        me = rng.choice(plain.seat.combatants)
        guess = rng.choice(
            [f"{me}: attack lurker", f"{me}: attack lurkr", "stalker: end", "gm: add "]
        )
        for each in (line, guess):
            assert secretive.answers(each) == plain.answers(each)
        if " attack " in line and number % 5 == 0:
            assert secretive.odds(line) == plain.odds(line)
        if guess.startswith(me):
            assert secretive.play(guess) == plain.play(guess)
        assert secretive.play(line) == plain.play(line)
        played += 1
        if number % 6 == 0 and not plain.campaign.pause:
            meddle(secretive, rng)
    for table in (plain, secretive):
        while table.campaign.pause:
            table.play(f"{table.campaign.pause.question.who}: pass")
        table.play("gm: end-combat")
    assert secretive.view() == plain.view()
    logs = [transcript.as_text(each.campaign.log(secrets=False)) for each in (plain, secretive)]
    assert logs[0] == logs[1]
    assert secretive.newcomers_view("late") == plain.newcomers_view("late")
    assert played > commands / 4
    assert secretive.campaign.fight.round > 1


@pytest.mark.parametrize("on_a_map", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_hidden_creatures_change_nothing_that_a_player_is_sent(game, on_a_map, dice, seed=1):
    rng, encounter = Random(seed), demo(game)
    squares = beside_the_enemy(encounter, rng)
    encounter = encounter if on_a_map else encounter | {"map": None}
    tables = Table(encounter), Table(with_secrets(encounter, squares, hidden=True))
    play_both(*tables, dice, rng, 50)


@pytest.mark.parametrize("game", GAMES)
def test_what_lies_in_the_fog_changes_nothing_that_a_player_is_sent(game, dice, seed=2):
    width = set_up(demo(game)).fight.board.width
    squares = [str(Square(width + 1, 0)), str(Square(width + 5, 3))]
    other = with_secrets(with_annex(demo(game), OTHER_ANNEX), squares, hidden=False)
    play_both(Table(with_annex(demo(game), EMPTY_ANNEX)), Table(other), dice, Random(seed), 50)


@pytest.mark.parametrize("secret", ["hidden", "hidden, with no map", "fog"])
@pytest.mark.parametrize("game", GAMES)
def test_what_the_gm_improvises_tells_nothing_of_what_is_secret(game, secret, dice):
    encounter, fight = demo(game), set_up(demo(game)).fight
    foe = next(each for each in fight.creatures.values() if each.team != fight.scene.party)
    squares, width = beside_the_enemy(encounter, Random(4)), fight.board.width
    saving = f"save={next(iter(fight.rules.saves))} difficulty=12"
    shared = [f"damage {foe.team} 1d4", f"heal {foe.team} 1d4", f"label {foe.team} Soaked rounds=2"]
    unseen = [f"arm lurker {foe.holding}", "label stalker Wet", "clear stalker wet"]
    if secret == "fog":
        squares = [str(Square(width + 1, 0)), str(Square(width + 5, 3))]
        plain = Table(with_annex(encounter, EMPTY_ANNEX))
        secretive = Table(with_secrets(with_annex(encounter, OTHER_ANNEX), squares, hidden=False))
        block = f"{Square(width + 2, 1)}:{Square(width + 3, 2)}"
        unseen += [f"paint {block} smoke rounds=1", f"paint {block} cover-2"]
        unseen += [f"blast {squares[0]} 1d4 {saving}", f"stand-in Shade {Square(width + 6, 0)}"]
    else:
        encounter = encounter if secret == "hidden" else encounter | {"map": None}
        plain, secretive = Table(encounter), Table(with_secrets(encounter, squares, hidden=True))
        unseen.append("stand-in Shade hidden")
    shared.append(f"blast {foe.team if 'no map' in secret else foe.at} 1d4 radius=2 {saving}")
    if secret == "hidden":
        shared.append(f"blast {squares[0]} 1d4 radius=0")  # in one of them it catches nobody
    for line in shared:
        assert plain.play(f"gm: {line}") is secretive.play(f"gm: {line}") is None
        assert secretive.view() == plain.view()
    for line in unseen:
        assert secretive.play(f"gm: {line}") is None
        assert secretive.view() == plain.view()
    assert secretive.newcomers_view("late") == plain.newcomers_view("late")


@pytest.mark.parametrize("secret", ["hidden", "fog"])
@pytest.mark.parametrize("game", GAMES)
def test_exploring_tells_nothing_of_what_is_secret(game, secret, dice):
    rng, encounter = Random(5), demo(game) | {"start": "exploring"}
    if secret == "fog":
        width = set_up(encounter).fight.board.width
        squares = [str(Square(width + 1, 0)), str(Square(width + 5, 3))]
        plain = Table(with_annex(encounter, EMPTY_ANNEX))
        secretive = Table(with_secrets(with_annex(encounter, OTHER_ANNEX), squares, hidden=False))
    else:
        squares = beside_the_enemy(encounter, rng)
        plain, secretive = Table(encounter), Table(with_secrets(encounter, squares, hidden=True))
    played = 0
    for dice["seed"] in range(10):
        assert secretive.view() == plain.view()
        line = exploring_line(plain, rng)
        assert secretive.answers(line) == plain.answers(line)
        if not plain.answers(line)[0].reason and not touches_a_secret(plain, secretive, line):
            assert secretive.play(line) == plain.play(line)
            played += 1
    meddle(secretive, rng)
    assert secretive.view() == plain.view()
    assert secretive.play("gm: start-combat") is plain.play("gm: start-combat") is None
    assert secretive.newcomers_view("late") == plain.newcomers_view("late")
    assert played > 2


def exploring_line(table, rng):
    """A walk to anywhere, or whatever else one of the party is offered."""
    fight, me = table.campaign.fight, rng.choice(table.seat.combatants)
    offers = [each for each in table.view()["offers"][me] if each["takes"] == "nothing"]
    if offers and rng.random() < 0.3:
        return rng.choice(offers)["head"]
    at = fight.creatures[me].at
    return f"{me}: move {rng.choice(sorted(fight.board.around(at, radius=4)))}"


def with_lurker(encounter, square):
    """One more of the enemy, in plain sight."""
    secretive = with_secrets(encounter, [square, square], hidden=False)
    del secretive["combatants"]["stalker"]
    return secretive


@pytest.mark.parametrize("secret", ["hidden", "fog"])
@pytest.mark.parametrize("game", GAMES)
def test_what_is_made_secret_before_a_seat_joins_changes_nothing_that_it_is_sent(
    game, secret, dice, seed=3
):
    rng, encounter = Random(seed), demo(game)
    if secret == "fog":
        annexed = str(Square(set_up(encounter).fight.board.width + 1, 0))
        plain = Table(with_annex(encounter, EMPTY_ANNEX) | {"fog": False})
        secretive = Table(with_lurker(with_annex(encounter, OTHER_ANNEX), annexed) | {"fog": False})
        door = Square(secretive.campaign.fight.board.width - 3, 1)
        assert secretive.play(f"gm: door {door}") is None
    else:
        plain = Table(encounter)
        secretive = Table(with_lurker(encounter, beside_the_enemy(encounter, rng)[0]))
    for line in ("gm: damage lurker 1", "gm: heal lurker 1", "gm: modifier lurker 2"):
        assert secretive.play(line) is None
    for table in (plain, secretive):
        assert table.play("gm: fog on" if secret == "fog" else "gm: numbers none") is None
    if secret == "hidden":
        assert secretive.play("gm: hide lurker") is None
    assert secretive.newcomers_view("late") == plain.newcomers_view("late")


def shut_in(game, foes):
    """The party is in one room, and these of the enemy are behind a wall."""
    encounter, fight = demo(game), set_up(demo(game)).fight
    party = [each.id for each in fight.team(fight.scene.party)]
    foe = next(c for c in fight.creatures.values() if c.id not in party and c.sheet.size == 1)
    combatants = {
        id: encounter["combatants"][id] | {"at": f"A{row}"} for row, id in enumerate(party, 1)
    }
    combatants |= {id: encounter["combatants"][foe.id] | each for id, each in foes.items()}
    grid = "\n".join(["..1.#..."] * 8)
    return encounter | {"map": {"grid": grid}, "combatants": combatants, "goal": {}, "fog": True}


def lines_on_offer(table):
    """Every check that the GM can call, and then each thing that whoever is acting could try."""
    fight = as_seen(table.campaign.fight, table.seat)
    me = fight.rules.active(fight)[0]
    offers = [(None, each) for each in check_offers(fight)]
    for who, offer in [*offers, *((me, each) for each in fight.rules.offers(fight, me))]:
        for target in (offer.targets.find() if offer.targets else [None])[:2]:
            yield str(offer.command(who, target))


@pytest.mark.parametrize("game", GAMES)
def test_no_check_or_other_deed_is_measured_against_an_enemy_whom_nobody_has_met(game, dice):
    guards = {"lurker": {"at": "F1"}, "stalker": {"at": "F2"}}
    asleep = {"lurker": {"at": "H8", "hidden": True}}
    plain, secretive = Table(shut_in(game, asleep)), Table(shut_in(game, guards))
    checks = 0
    for dice["seed"], line in enumerate(list(lines_on_offer(plain))):
        assert secretive.answers(line) == plain.answers(line)
        refusal = plain.play(line)
        assert secretive.play(line) == refusal
        assert secretive.view() == plain.view()
        if refusal is None:
            checks += any(each["kind"] == "check" for each in plain.view()["log"][-3:])
            for table in (plain, secretive):
                table.play("gm: undo")
    assert checks
