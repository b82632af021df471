"""What every registered game must keep to, tried by seeded random play of its encounters."""

import json
from functools import cache
from random import Random

import pytest

from omnitable.engine.commands import carry_out
from omnitable.engine.errors import Refused
from omnitable.engine.gm import gm_offers
from omnitable.engine.offers import offers_now
from omnitable.engine.play import SeededPlay
from omnitable.engine.random_play import random_command
from omnitable.files.beginning import begin
from omnitable.files.encounters import set_up
from omnitable.files.library import bundled_encounters
from omnitable.files.packs import bundled_catalogue
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import GAMES, ruleset
from omnitable.table.campaign import Campaign
from omnitable.table.previews import preview
from omnitable.table.store import Store
from omnitable.table.views import campaign_view


def free_for_all(game):
    """Everyone in the catalogue, in three teams."""
    templates = enumerate(bundled_catalogue(ruleset(game)).templates)
    combatants = {
        f"c{n}": {
            "template": id,
            "team": f"team-{n % 3}",
            "at": f"{'BEHKN'[n % 5]}{n // 5 * 3 + 1}",
        }
        for n, id in templates
    }
    rows = ["." * 16, "." * 16, "2..+..s..g..~.1."] * (len(combatants) // 5 + 1)
    return {"rules": game, "map": {"grid": "\n".join(rows)}, "combatants": combatants}


def strangers(game, levels):
    """A random character of each level."""
    creator, rng = ruleset(game).creator, Random(1)
    combatants = {
        f"c{level}": {
            "character": creator.finish(creator.blank() | {"level": level}, rng),
            "team": f"team-{n % 2}",
            "at": f"{'BEHKN'[n % 5]}{n // 5 * 3 + 1}",
        }
        for n, level in enumerate(levels)
    }
    return free_for_all(game) | {"combatants": combatants}


def every_encounter():
    for game in GAMES:
        documents = bundled_encounters(ruleset(game)) | {"free-for-all": free_for_all(game)}
        if getattr(ruleset(game).creator, "can_finish", False):
            documents["odd levels"] = strangers(game, range(1, 21, 2))
            documents["even levels"] = strangers(game, range(2, 21, 2))
        for name, document in documents.items():
            if "map" in document:
                yield pytest.param(document, id=f"{game}/{name}")
            yield pytest.param(document | {"map": None}, id=f"{game}/{name} by description")


pytestmark = pytest.mark.parametrize("encounter", list(every_encounter()))


@cache
def snapshots(rules):
    """One for each game, so that a sheet is written out only once."""
    return Snapshots(rules, None)


def state(fight):
    return json.dumps(snapshots(fight.rules).dump(fight))


def random_line(campaign, rng):
    if campaign.pause:
        return rng.choice(campaign.pause.question.answers).value
    return str(random_command(campaign.fight, rng))


def random_lines(campaign, rng, count):
    for _ in range(count):
        if campaign.fight.outcome and not campaign.pause:
            return
        yield random_line(campaign, rng)


def random_override(fight, rng):
    who, rules = rng.choice(list(fight.creatures)), fight.rules
    status, bar = rng.choice(list(rules.statuses)), rng.choice(rules.bars).key
    return "gm: " + rng.choice(
        [
            f"damage {who} {rng.choice([1, 10, 40, 500])}",
            f"heal {who} 20",
            f"status {who} {status}",
            f"status {who} {status} rounds=1",
            f"clear {who} {status}",
            f"set {who} {bar} {rng.choice([0, 1, 30])}",
            f"set {who} team turncoats",
            f"remove {who}",
            f"add {rng.choice(list(fight.scene.templates))}",
            f"modifier {who} 3",
            f"hide {who}",
        ]
    )


def try_every_offer(fight, rng):
    before, tried = state(fight), 0
    offers = [(id, offer) for id, found in offers_now(fight).items() for offer in found]
    for id, offer in [*offers, *((None, each) for each in gm_offers(fight))]:
        me = fight.creatures.get(id)
        legal = [target for target, reason in offer.trials(fight, me) if reason is None]
        assert legal or offer.closed(fight, me), f"{offer.label} is closed without a reason"
        for target in rng.sample(legal, min(len(legal), 2)):
            copy, command = fight.copy(), offer.command(me, target)
            carry_out(SeededPlay(copy, rng), command.within(copy))
            assert preview(fight, str(command)).reason is None
            tried += 1
    assert state(fight) == before, "listing offers changed the fight"
    return tried


def test_every_open_offer_can_be_performed(encounter):
    rng = Random(1)
    campaign = Campaign.start(Store(), set_up(encounter), rng)
    for number, line in enumerate(random_lines(campaign, rng, 150)):
        if number % 15 == 0 and not campaign.pause:
            assert try_every_offer(campaign.fight, rng)
        campaign.play(line)
    while campaign.pause:
        campaign.play(random_line(campaign, rng))
    campaign.play("gm: end-combat")
    assert try_every_offer(campaign.fight, rng)


def test_a_refused_command_changes_nothing(encounter):
    rng = Random(2)
    campaign = Campaign.start(Store(), set_up(encounter), rng)
    refusals = 0
    for line in random_lines(campaign, rng, 60):
        before, log = state(campaign.fight), campaign.log(latest=5)
        try:  # faces left over are found out only once the whole command has been played
            campaign.play(f"{line} dice={','.join(['2'] * 200)}")
        except Refused:
            refusals += 1
            assert (state(campaign.fight), campaign.log(latest=5)) == (before, log)
            campaign.play(line)
    assert refusals


def test_undo_and_redo_are_exact(encounter):
    rng = Random(3)
    campaign = Campaign.start(Store(), set_up(encounter), rng)
    history = [state(campaign.fight)]
    for line in random_lines(campaign, rng, 60):
        campaign.play(line)
        if not campaign.pause:
            history.append(state(campaign.fight))
    if campaign.pause:
        campaign.play("gm: undo")
    for earlier in reversed(history[:-1]):
        campaign.play("gm: undo")
        assert state(campaign.fight) == earlier
    for later in history[1:]:
        campaign.play("gm: redo")
        assert state(campaign.fight) == later


def test_a_loaded_campaign_is_the_one_that_was_saved(encounter):
    rng, store = Random(4), Store()
    campaign = Campaign.start(store, set_up(encounter), rng)
    for number, line in enumerate(random_lines(campaign, rng, 80)):
        campaign.play(line)
        if number % 20 == 0:
            loaded = Campaign(store, store.record(campaign.record.id), rng)
            assert campaign_view(loaded) == campaign_view(campaign)


def test_a_snapshot_loses_nothing(encounter):
    rng = Random(5)
    fight, _ = begin(set_up(encounter), rng)
    for _ in range(100):
        if not fight.outcome:
            carry_out(SeededPlay(fight, rng), random_command(fight, rng))
    saved = Snapshots(fight.rules, None)
    text = json.dumps(saved.dump(fight))
    loaded = Snapshots(fight.rules, saved.unsaved.get).load(json.loads(text))
    for name in set(type(fight).__slots__) - {"creatures", "scene", "layout_seen"}:
        assert getattr(loaded, name) == getattr(fight, name)
    for id, creature in fight.creatures.items():
        assert loaded.creatures[id].sheet.model_dump() == creature.sheet.model_dump()
        for name in set(type(creature).__slots__) - {"sheet"}:
            assert getattr(loaded.creatures[id], name) == getattr(creature, name)


def test_no_override_leaves_the_fight_stuck(encounter):
    rng = Random(6)
    campaign = Campaign.start(Store(), set_up(encounter), rng)
    for number in range(150):
        if campaign.pause or (number % 3 and not campaign.fight.outcome):
            campaign.play(random_line(campaign, rng))
        elif len(campaign.fight.creatures) > 1:
            line = random_override(campaign.fight, rng)
            if preview(campaign.fight, line).reason is None:
                campaign.play(line)
    view = campaign_view(campaign)
    assert view.over or view.question or any(view.offers.values())


def test_a_random_fight_fells_someone(encounter):
    rng = Random(7)
    fight, _ = begin(set_up(encounter), rng)
    while not fight.outcome and all(map(fight.rules.conscious, fight.creatures.values())):
        assert fight.round < 40
        carry_out(SeededPlay(fight, rng), random_command(fight, rng))
