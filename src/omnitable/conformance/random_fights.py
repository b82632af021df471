"""The checks that play an encounter at random, from a seed."""

import json
from collections.abc import Iterator
from functools import cache
from random import Random

from omnitable.conformance.declarations import require_declared
from omnitable.engine.commands.command import carry_out
from omnitable.engine.commands.offers import offers_now
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.errors import Refused
from omnitable.engine.gm.overrides import gm_offers
from omnitable.engine.play import SeededPlay
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyFight
from omnitable.files.documents import Document
from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.missions import set_up
from omnitable.files.snapshots import Snapshots
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view
from omnitable.table.views.previews import preview

_NO_PARTS: dict[str, str] = {}


@cache
def _snapshots(rules: AnyRuleset) -> Snapshots:
    """One for each game, so that a sheet is written out only once."""
    return Snapshots(rules, _NO_PARTS.__getitem__)


def state(fight: AnyFight) -> str:
    return json.dumps(_snapshots(fight.rules).dump(fight))


def random_line(campaign: Campaign, rng: Random) -> str:
    require_declared(campaign.fight)
    if campaign.pause:
        return rng.choice(campaign.pause.question.answers).value
    return str(random_command(campaign.fight, rng))


def random_lines(campaign: Campaign, rng: Random, count: int) -> Iterator[str]:
    for _ in range(count):
        if campaign.fight.outcome and not campaign.pause:
            return
        yield random_line(campaign, rng)


def random_override(fight: AnyFight, rng: Random) -> str:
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
            f"surrender {who}",
            f"engage {who}",
            f"morale {who} health=90",
            f"rout {who}",
            f"get-away {rng.choice([who, *fight.fleeing])}",
            "bystander Clerk",
        ]
    )


def try_every_offer(fight: AnyFight, rng: Random) -> int:
    before, tried = state(fight), 0
    offers = [(id, offer) for id, found in offers_now(fight).items() for offer in found]
    for id, offer in [*offers, *((None, each) for each in gm_offers(fight))]:
        me = fight.creatures[id] if id else None
        legal = [target for target, reason in offer.trials(fight, me) if reason is None]
        assert legal or offer.closed(fight, me), f"{offer.label} is closed without a reason"
        for target in rng.sample(legal, min(len(legal), 2)):
            copy, command = fight.copy(), offer.command(me, target)
            carry_out(SeededPlay(copy, rng), command.within(copy))
            require_declared(copy)
            reason = preview(fight, str(command)).reason
            assert reason is None, f"{command} is offered, but refused as a line: {reason}"
            tried += 1
    assert state(fight) == before, "listing offers changed the fight"
    return tried


def every_open_offer_can_be_performed(encounter: Document) -> None:
    rng = Random(1)
    campaign = Campaign.start(Store(), set_up(encounter), rng)
    for number, line in enumerate(random_lines(campaign, rng, 150)):
        if number % 15 == 0 and not campaign.pause:
            assert try_every_offer(campaign.fight, rng), "no offer is open"
        campaign.play(line)
    while campaign.pause:
        campaign.play(random_line(campaign, rng))
    campaign.play("gm: end-combat")
    assert try_every_offer(campaign.fight, rng), "no offer is open once the fight has ended"


def a_refused_command_changes_nothing(encounter: Document) -> None:
    rng = Random(2)
    campaign = Campaign.start(Store(), set_up(encounter), rng)
    refusals = 0
    for line in random_lines(campaign, rng, 60):
        before, log = state(campaign.fight), campaign.log(latest=5)
        try:  # faces left over are found out only once the whole command has been played
            campaign.play(f"{line} dice={','.join(['2'] * 200)}")
        except Refused:
            refusals += 1
            assert (state(campaign.fight), campaign.log(latest=5)) == (before, log), (
                f"{line} was refused, and left a trace"
            )
            campaign.play(line)
    assert refusals, "no line was refused for its spare dice"


def undo_and_redo_are_exact(encounter: Document) -> None:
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
        assert state(campaign.fight) == earlier, "an undo did not restore the fight"
    for later in history[1:]:
        campaign.play("gm: redo")
        assert state(campaign.fight) == later, "a redo did not restore the fight"


def a_loaded_campaign_is_the_one_that_was_saved(encounter: Document) -> None:
    rng, store = Random(4), Store()
    campaign = Campaign.start(store, set_up(encounter), rng)
    for number, line in enumerate(random_lines(campaign, rng, 80)):
        campaign.play(line)
        if number % 20 == 0:
            record = store.record(campaign.record.id)
            assert record, "it was not saved"
            loaded = Campaign(store, record, rng)
            assert campaign_view(loaded) == campaign_view(campaign), "it loads differently"


def a_snapshot_loses_nothing(encounter: Document) -> None:
    rng = Random(5)
    fight, _ = begin(set_up(encounter), rng)
    for _ in range(100):
        if not fight.outcome:
            carry_out(SeededPlay(fight, rng), random_command(fight, rng))
    saved = Snapshots(fight.rules, _NO_PARTS.__getitem__)
    text = json.dumps(saved.dump(fight))
    loaded = Snapshots(fight.rules, saved.unsaved.__getitem__).load(json.loads(text))
    for name in set(type(fight).__slots__) - {"creatures", "late", "scene", "layout_seen"}:
        assert getattr(loaded, name) == getattr(fight, name), f"the fight lost its {name}"
    pairs = [(each, loaded.creatures[id]) for id, each in fight.creatures.items()]
    for late, again in zip(fight.late, loaded.late, strict=True):
        assert again[1:] == late[1:], f"{late.creature.id} lost how it arrives"
        pairs.append((late.creature, again.creature))
    for creature, kept in pairs:
        id = creature.id
        assert kept.sheet.model_dump() == creature.sheet.model_dump(), f"{id} lost its sheet"
        for name in set(type(creature).__slots__) - {"sheet"}:
            assert getattr(kept, name) == getattr(creature, name), f"{id} lost its {name}"


def no_override_leaves_the_fight_stuck(encounter: Document) -> None:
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
    assert view.over or view.question or any(view.offers.values()), "nobody can do anything"


def a_random_fight_fells_someone(encounter: Document) -> None:
    rng = Random(7)
    fight, _ = begin(set_up(encounter), rng)
    while not fight.outcome and all(map(fight.rules.conscious, fight.creatures.values())):
        assert fight.round < 40, "nobody has fallen in 40 rounds"
        carry_out(SeededPlay(fight, rng), random_command(fight, rng))


CHECKS = (
    every_open_offer_can_be_performed,
    a_refused_command_changes_nothing,
    undo_and_redo_are_exact,
    a_loaded_campaign_is_the_one_that_was_saved,
    a_snapshot_loses_nothing,
    no_override_leaves_the_fight_stuck,
    a_random_fight_fells_someone,
)
