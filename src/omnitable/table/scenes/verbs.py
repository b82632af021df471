"""The GM's lines that reach beyond one scene. Each is given the campaign in place of a fight."""

import re
from collections.abc import Callable, Generator
from typing import Annotated, Any

from omnitable.engine.combat.arrivals import admit, unused
from omnitable.engine.commands.arguments import Plain
from omnitable.engine.commands.command import settle_after
from omnitable.engine.commands.lines import GM, Line
from omnitable.engine.commands.verbs import Plan, Verb, go_ahead, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import require_room
from omnitable.engine.text.names import hint, loosely
from omnitable.grid import Square
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.state import NO_SCENE, CampaignState
from omnitable.table.scenes.travel import (
    Member,
    catch_up,
    leave,
    seat_at,
    set_off,
    tell_of_leaving,
    travel,
)
from omnitable.table.seats import summoner

Doing = Generator[Plan, CampaignPlay, None]


def _short_of_a_square(words: str) -> str:
    """A name may have spaces in it, and a square may follow it."""
    if re.search(r"\s[A-Za-z]{1,2}[0-9]+$", words):
        raise Refused(f'"{words}" ends in a square.')
    return words


_NAME = Plain("name", _short_of_a_square)


def campaign_verb(rule: Callable[..., Generator[Plan, Any, None]]) -> Verb:
    return special_verb(exploring=True)(rule)


@campaign_verb
def go(campaign: CampaignState, scene: str, *, who: str = "") -> Doing:
    """The party, or those named with commas between them, enter another scene."""
    id, party = scene_named(campaign, scene), travellers(campaign)
    names = list(filter(None, map(str.strip, who.split(","))))
    if who and not names:
        raise Refused("Name who goes, or leave who= out for the whole party.")
    for name in names:
        if not _matches(party, name) and (waiting := _matches(_benched(campaign), name)):
            raise Refused(f"{waiting[0][1].name} is sitting out. Bring them back first.")
    named = [member_named(party, name) for name in names]
    going = [each for each in party if each in named or not named]
    leaving = [fight for fight, _ in going if fight.id != id]
    if not all(fight.exploring for fight in (campaign.fight, *leaving)):
        raise Refused("Nobody can leave during a fight. End it first.")
    if not leaving and campaign.fight.id == id and campaign.fight.known.entered:
        raise Refused(f"They are already in {campaign.fight.scene.name}.")
    if named and not leaving:
        raise Refused(f"They are already there. To turn to them, say gm: cut {id}.")
    play = yield Plan()
    travel(play, id, going)


@campaign_verb
def cut(campaign: CampaignState, scene: str) -> Doing:
    """Turn the table to another scene, with whoever is already there."""
    id = scene_named(campaign, scene)
    if id == campaign.fight.id:
        raise Refused(f"{campaign.fight.scene.name} is already on the table.")
    play = yield Plan()
    fight = play.turn_to(id)
    unseen = play.state.followed != id
    name = fight.scene.name
    play.note("The table turns to {name}.", "fight", name=name, for_gm=unseen, milestone="scene")


@campaign_verb
def bench(campaign: CampaignState, who: str) -> Doing:
    """One of the party sits out, and keeps their wounds, supplies and seat."""
    if waiting := _matches(_benched(campaign), who):
        raise Refused(f"{waiting[0][1].name} is already sitting out.")
    fight = campaign.fight
    fallen = [(fight, each) for each in fight.team(fight.scene.party) if fight.known.entered]
    scene, member = member_named([*dict.fromkeys([*travellers(campaign), *fallen])], who)
    play = yield Plan()
    campaign.note_party_order()
    there = play if scene is fight else play.told_in(scene)
    there.note("{name} sits out.", name=member.name, for_gm=member.hidden)
    member = leave(play, scene, member)
    member.id = unused(member.id, campaign.bench)
    campaign.bench[member.id] = member
    settle_after(play)


@campaign_verb
def bring(
    campaign: CampaignState, who: Annotated[str, _NAME], square: Square | None = None
) -> Doing:
    """One who sits out, or is in another scene, joins this one."""
    fight = campaign.fight
    scene, member = member_named([*_benched(campaign), *travellers(campaign)], who)
    benched = campaign.bench.get(member.id) is member
    if scene is fight and not benched:
        raise Refused(f"{member.name} is already here.")
    if not fight.known.entered:
        raise Refused(f"The party has not entered {fight.scene.name}. Send them in first.")
    if square:
        require_room(fight, member, square)
    play = yield Plan()
    tell_of_leaving(play, [] if benched else [(scene, member)])
    member = campaign.bench.pop(member.id) if benched else set_off(play, scene, member)
    fight.scene = fight.scene.also_knowing(scene.scene.statuses, scene.scene.skills)
    catch_up(play, member)
    seat_at(campaign, member, square)
    campaign.followed = fight.id
    play.note("{who} joins the party." if benched else "{who} arrives.", who=member)
    admit(play, member)
    settle_after(play)


VERBS = (go, cut, bench, bring)


def campaign_verb_of(line: Line) -> Verb | None:
    named = (each for each in VERBS if loosely(each.name) == loosely(line.verb))
    return next(named, None) if line.who.lower() == GM else None


def declare(campaign: CampaignState, verb: Verb, line: Line) -> tuple[Plan, Doing]:
    """Check a line, and give its rule as it waits to go ahead."""
    if line.faces:
        raise Refused(f"{verb.name} takes no dice.")
    doing = verb.rule(campaign, **verb.read(campaign.fight, None, line))
    return next(doing), doing


def perform(play: CampaignPlay, verb: Verb, line: Line) -> None:
    go_ahead(declare(play.state, verb, line)[1], play)


def scene_named(campaign: CampaignState, name: str) -> str:
    """By its id or, which means reading them all, by its name."""
    ids = [id for id in campaign.scenes if id != NO_SCENE]
    found = [id for id in ids if loosely(id) == loosely(name)]
    found = found or [id for id in ids if loosely(campaign.scene(id).scene.name) == loosely(name)]
    if not found:
        raise Refused(f'There is no scene "{name[:80]}".{hint(name, ids)}')
    return name if name in found else found[0]


def member_named(among: list[Member], name: str) -> Member:
    found = _matches(among, name)
    if not found:
        ids = (each.id for _, each in among)
        raise Refused(f'There is no "{name[:80]}" in the party.{hint(name, ids)}')
    return found[0]


def _matches(among: list[Member], name: str) -> list[Member]:
    by_id = [pair for pair in among if loosely(pair[1].id) == loosely(name)]
    return by_id or [pair for pair in among if loosely(pair[1].name) == loosely(name)]


def travellers(campaign: CampaignState) -> list[Member]:
    return [pair for pair in campaign.party() if not summoner(*pair)]


def _benched(campaign: CampaignState) -> list[Member]:
    return [(campaign.fight, each) for each in campaign.bench.values()]
