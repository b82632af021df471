"""The party leaves one scene and enters another."""

from collections.abc import Sequence
from dataclasses import replace

from omnitable.engine.combat.arrivals import admit, dismiss, entry_square, require_places, unused
from omnitable.engine.combat.goals import end_fight
from omnitable.engine.combat.starting import forget_fight, start_fight
from omnitable.engine.combat.time_passing import long_pause, recover
from omnitable.engine.commands.command import settle_after
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import in_a_new_scene
from omnitable.engine.state.fight import NOTHING_KNOWN, AnyCreature, AnyFight, Effect
from omnitable.grid import Square
from omnitable.table.characters.next_fight import placeholders
from omnitable.table.scenes.party import ids_in_use
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.state import CampaignState, members
from omnitable.table.seats import summoner

Member = tuple[AnyFight, AnyCreature]

_MID_FIGHT = "left-mid-fight"  # a mark, about the scene. Nobody has it while in one


def travel(play: CampaignPlay, scene: str, going: Sequence[Member]) -> None:
    """These enter a scene, and the table turns to it."""
    state = play.state
    party = [each for last, each in state.party() if not summoner(last, each)]
    state.note_party_order()
    tell_of_leaving(play, [each for each in going if each[0].id != scene])
    arriving = [set_off(play, *each) for each in going if each[0].id != scene]
    fight = play.turn_to(scene)
    for last, _ in going:
        fight.scene = fight.scene.also_knowing(last.scene.statuses, last.scene.skills)
    if first_time := not fight.known.entered:
        _open(fight, [*party, *state.bench.values()] if arriving or state.bench else [])
    if fight.exploring:
        forget_fight(fight)
    state.followed, name = scene, fight.scene.name
    for member in arriving:
        seat_at(state, member)
    if party and not arriving:
        play.note("The table turns to {name}.", "fight", name=name, milestone="scene")
    elif len(arriving) < len(party):
        play.note(
            "{who} {enter} {name}.", "fight", **_who_enters(arriving), name=name, milestone="scene"
        )
    else:
        play.note("The party enters {name}.", "fight", name=name, milestone="scene")
    for member in arriving:
        admit(play, member)
        if fight.rules.roles.dying in member.effects:
            play.note("{who} is carried along, and is still dying.", "status", who=member)
    _party_first(fight, state.party_order)
    if first_time and fight.scene.opens_fighting and fight.exploring:
        start_fight(play, awaiting_foes=True)


def tell_of_leaving(play: CampaignPlay, going: Sequence[Member]) -> None:
    """Those who stay behind hear who has gone, and not where."""
    for scene in dict.fromkeys(scene for scene, _ in going):
        gone = [member for where, member in going if where is scene]
        if any(each not in gone and not summoner(scene, each) for each in members(scene)):
            verb = "leave" if gone[1:] else "leaves"
            play.told_in(scene.copy()).note("{who} {leave}.", who=gone, leave=verb)


def set_off(play: CampaignPlay, scene: AnyFight, member: AnyCreature) -> AnyCreature:
    """Leave for another scene. The way is long enough for timed effects to end, here too."""
    leaving = _play_in(play, scene)
    fight = leaving.fight
    if fight.exploring:
        member = fight.creatures[member.id]
        long_pause(leaving, [member])
        recover(leaving, [member])
        if all(each is member or summoner(fight, each) for each in members(fight)):
            long_pause(play.unlogged(fight))  # nobody is left to see it
        play.state.put(fight)
    member = leave(play, scene, member)
    in_a_new_scene(fight, member)
    return member


def leave(play: CampaignPlay, scene: AnyFight, member: AnyCreature) -> AnyCreature:
    """Take one out of whichever scene it is in. What it has summoned or laid there is gone."""
    leaving = _play_in(play, scene)
    fight = leaving.fight
    member = fight.creatures[member.id]
    for each in [*(c for c in fight.creatures.values() if summoner(fight, c) == member.id), member]:
        dismiss(leaving, each)
    if leaving is not play:
        settle_after(leaving)
    play.state.put(fight)
    member.effects = {
        name: each
        for name, each in member.effects.items()
        if not (each.lasting and (each.lasting.centre or each.lasting.members))
        if fight.exploring or not each.until  # a fight's timed effects end with it
    }
    if not fight.exploring:
        member.effects[_MID_FIGHT] = Effect(about=fight.id)
    return member


def catch_up(play: CampaignPlay, member: AnyCreature) -> None:
    """For one who left in the middle of a fight, that fight is over, unless they rejoin it."""
    fight, left = play.fight, member.effects.pop(_MID_FIGHT, None)
    if left and (fight.exploring or left.about != fight.id):
        end_fight(play.unlogged(replace(fight.copy(), creatures={member.id: member})))


def seat_at(state: CampaignState, member: AnyCreature, square: Square | None = None) -> None:
    """Give one who comes to the table a square, and an id that is nobody else's."""
    fight = state.fight
    require_places(len(fight.creatures) + 1)
    was, member.id = member.id, unused(member.id, ids_in_use(state, fight))
    if member.id not in state.party_order:
        state.party_order = tuple(member.id if id == was else id for id in state.party_order)
    member.team = fight.scene.party
    member.at = square or entry_square(fight, member)
    fight.creatures[member.id] = member


def _play_in(play: CampaignPlay, scene: AnyFight) -> AnyPlay:
    here = scene.id == play.fight.id
    return play if here else play.unlogged(play.state.scene(scene.id).copy())


def _open(fight: AnyFight, party: Sequence[AnyCreature]) -> None:
    """The first entrance. With no party to replace it, the scene's own squad becomes the party."""
    replaced = placeholders(fight, party) if party else []
    for each in replaced:
        del fight.creatures[each.id]
    squad = replaced or fight.team(fight.scene.party)
    entry = fight.scene.entry or tuple(each.at for each in squad if each.at)
    stated = fight.options.model_dump(mode="json") | dict(fight.scene.options)
    fight.options = fight.rules.options_model.model_validate(stated)
    fight.scene = replace(fight.scene, entry=entry, options={})
    fight.known = NOTHING_KNOWN  # the party has not seen what those who held its places saw


def _who_enters(arriving: Sequence[AnyCreature]) -> dict[str, object]:
    return {"who": list(arriving), "enter": "enter" if arriving[1:] else "enters"}


def _party_first(fight: AnyFight, order: Sequence[str]) -> None:
    ours = {each.id for each in fight.team(fight.scene.party)}
    ids = [*(id for id in order if id in ours), *fight.creatures]
    fight.creatures = {id: fight.creatures[id] for id in ids}
