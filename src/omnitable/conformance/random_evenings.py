"""The check that plays a whole evening at random: exploring, fights, and changes of scene."""

from contextlib import suppress
from random import Random

from omnitable.conformance.declarations import require_declared
from omnitable.conformance.random_fights import random_line, random_override, state, try_every_offer
from omnitable.engine.commands.offers import offers_now
from omnitable.engine.commands.random_play import legal_use
from omnitable.engine.errors import Refused
from omnitable.engine.gm.overrides import gm_offers
from omnitable.engine.state.fight import AnyFight
from omnitable.files.documents import Document
from omnitable.files.encounters.missions import set_up
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view


def an_evening_keeps_every_promise(encounter: Document, seed: int = 8, lines: int = 70) -> None:
    """Offers can be performed, a refusal changes nothing, and undo and saving lose nothing."""
    rng, store = Random(seed), Store()
    explored = encounter | {"start": "exploring"}
    campaign = Campaign.start(store, set_up(explored), rng)
    for other in (encounter, explored | {"map": None}):
        campaign.add_scenes(set_up(other))
    history = [_everything(campaign)]
    for number in range(lines):
        if _play_one(campaign, rng, history[-1]):
            history.append(_everything(campaign))
        if number % 25 == 0:
            try_every_offer(campaign.fight, rng)
            record = store.record(campaign.record.id)
            assert record, "it was not saved"
            loaded = Campaign(store, record, rng)
            assert _everything(loaded) == history[-1], "a scene loads differently"
            assert campaign_view(loaded) == campaign_view(campaign), "it loads differently"
    for earlier in reversed(history[:-1]):
        campaign.play("gm: undo")
        assert _everything(campaign) == earlier, "an undo did not restore the campaign"
    for _ in history[1:]:
        campaign.play("gm: redo")
    assert _everything(campaign) == history[-1], "a redo did not restore the campaign"


def _play_one(campaign: Campaign, rng: Random, before: object) -> bool:
    """False if the line was refused, which only one that was never offered may be."""
    fight = campaign.fight
    offered = _offered_line(campaign, rng) if rng.random() < 0.7 else None
    line = offered or _gm_line(campaign, rng)
    try:
        campaign.play(line)
    except Refused as refusal:
        assert not offered, f"{line} is offered, but refused: {refusal}"
        assert _everything(campaign) == before, f"{line} was refused, and left a trace"
        return False
    while campaign.pause:
        campaign.play(random_line(campaign, rng))
    require_declared(campaign.fight)
    if fight.exploring and not line.startswith("gm:"):
        _require_unhurt(fight, campaign.fight, line)
    return True


def _offered_line(campaign: Campaign, rng: Random) -> str | None:
    fight = campaign.fight
    if not fight.exploring:
        if fight.outcome or rng.random() < 0.15 or not fight.rules.active(fight):
            return "gm: end-combat"
        return random_line(campaign, rng)
    me = rng.choice([*fight.creatures.values(), None]) if rng.random() < 0.75 else None
    offers = offers_now(fight, [me.id]).get(me.id, []) if me else list(gm_offers(fight))
    for offer in rng.sample(offers, len(offers)):
        if not offer.pointless and (command := legal_use(fight, me, offer, rng)):
            return str(command)
    return None


def _gm_line(campaign: Campaign, rng: Random) -> str:
    whole = campaign.state
    scene = rng.choice(list(whole.scenes))
    who = rng.choice([*(each.id for _, each in whole.party()), *whole.bench, "nobody"])
    lines = [f"go {scene}", f"go {scene} who={who}", f"cut {scene}", f"bench {who}", f"bring {who}"]
    lines += ["start-combat", "start-combat", "wait rounds=2"]
    with suppress(IndexError):  # the scene may have nobody in it
        lines += [random_override(campaign.fight, rng).removeprefix("gm: ") for _ in range(4)]
    return f"gm: {rng.choice(lines)}"


def _require_unhurt(before: AnyFight, after: AnyFight, line: str) -> None:
    health = before.rules.bars[-1].key
    for id, creature in after.creatures.items():
        if (was := before.creatures.get(id)) and not line.startswith(f"{id}:"):
            assert creature.values[health] >= was.values[health], f"{line} hurt {id} in peace"


def _everything(campaign: Campaign) -> object:
    whole = campaign.state
    bench = {id: (each.values, each.effects) for id, each in whole.bench.items()}
    return whole.fight.id, [state(whole.scene(id)) for id in whole.scenes], bench
