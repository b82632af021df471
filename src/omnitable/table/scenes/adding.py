"""Scenes come into a campaign: from an encounter, or from a mission."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from omnitable.engine.combat.arrivals import dismiss, unused
from omnitable.engine.combat.starting import start_fight
from omnitable.engine.combat.time_passing import long_pause
from omnitable.engine.commands.lines import GM, Line, parse_line, quoted
from omnitable.engine.commands.verbs import go_ahead
from omnitable.engine.errors import Refused
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyFight, Fight, Goal, Scene, Secrecy
from omnitable.engine.state.triggers import Trigger
from omnitable.engine.text.names import loosely
from omnitable.files.encounters.beginning import await_party, set_out
from omnitable.files.encounters.setup import SQUAD, Setup
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.table.characters.next_fight import going_on, in_place_of, require_game, with_party
from omnitable.table.scenes.party import everyone
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.state import NO_SCENE, CampaignState
from omnitable.table.scenes.verbs import campaign_verb_of, cut, go

MOST_SCENES = 1000


def without_scenes(rules: AnyRuleset) -> CampaignState:
    """The party gathers in a place with no name and no map."""
    catalogue = catalogue_of(rules)
    known = catalogue.templates, catalogue.statuses, catalogue.skills
    scene = Scene("", "", SQUAD, Goal(), *known, opens_fighting=False)
    fight = Fight(rules, scene, rules.options_model(), None, {}, exploring=True, id=NO_SCENE)
    return CampaignState(fight, {NO_SCENE: None}, NO_SCENE)


def add_scenes(play: CampaignPlay, setup: Setup) -> list[str]:
    """They wait off the table. Gives their ids, which are numbered if they are taken."""
    require_game(play.fight.rules, setup)
    _require_room(play.state, setup)
    fights = _as_added(play.state, setup)
    _keep_ready(play, fights, (setup, *setup.later))
    return [each.id for each in fights]


def enter_new_scene(play: CampaignPlay, setup: Setup, who: Sequence[str] = ()) -> None:
    """The party, or these of it, go straight into a new scene, and take the fog with them."""
    fight = replace(setup.fight, secrecy=_taken_along(play.fight.secrecy, setup.fight.secrecy))
    first, *_ = add_scenes(play, setup._replace(fight=fight))
    going = go.rule(play.state, first, who=",".join(who))
    next(going)
    go_ahead(going, play)


def open_scene(play: CampaignPlay, setup: Setup) -> None:
    """Add a scene that has its party in it already, and begin it. The rest of a mission waits."""
    state, last = play.state, play.fight
    _require_room(state, setup)
    fight, *later = _as_added(state, setup)
    state.put(fight)
    play.turn_to(fight.id)
    fight, state.followed = play.fight, fight.id
    if last.id == NO_SCENE and not last.creatures:
        del state.scenes[NO_SCENE]
    fight.options, fight.secrecy = setup.fight.options, setup.fight.secrecy
    places = tuple(each.at for each in fight.team(fight.scene.party) if each.at)
    fight.scene = replace(fight.scene, entry=fight.scene.entry or places, options={})
    play.note("{name} begins.", "fight", name=fight.scene.name, milestone="scene")
    set_out(play, setup)
    if fight.scene.opens_fighting:
        start_fight(play, setup.order)
    else:
        fight.exploring, fight.scene = True, replace(fight.scene, order=setup.order)
    _keep_ready(play, later, setup.later)


def go_on_to(play: CampaignPlay, setup: Setup) -> None:
    """The group that was last on the table go straight into a new encounter, with their fog."""
    shown, last = play.fight, play.turn_to(play.state.followed)
    if not (shown.exploring and last.exploring):
        raise Refused("End this fight before starting the next.")
    long_pause(play.unlogged(last))
    setup = with_party(setup, last)
    setup.fight.secrecy = _taken_along(last.secrecy, setup.fight.secrecy)
    for each in going_on(last)[0]:
        dismiss(play.unlogged(last), last.creatures[each.id])
    open_scene(play, _without_the_absent(play.state, setup))


def _without_the_absent(state: CampaignState, setup: Setup) -> Setup:
    """An encounter's own squad may hold one who is elsewhere, or is sitting out."""
    away = (each for each in everyone(state).values() if each.place.id != state.fight.id)
    absent = {(each.creature.id, each.creature.name) for each in away if not each.dead}
    squad = setup.fight.team(setup.fight.scene.party)
    doubles = [each.id for each in squad if (each.id, each.name) in absent]
    return in_place_of(setup, doubles, []) if doubles else setup


def _taken_along(kept: Secrecy, stated: Secrecy) -> Secrecy:
    """Or the players would see the new map before the GM could call the fog down."""
    return stated._replace(
        fog=kept.fog or stated.fog, numbers=kept.numbers, prowling=kept.prowling or stated.prowling
    )


def _require_room(state: CampaignState, setup: Setup) -> None:
    if len(state.scenes) + len(setup.later) >= MOST_SCENES:
        raise Refused(f"A campaign holds {MOST_SCENES:,} scenes at most.")


def _as_added(state: CampaignState, setup: Setup) -> list[AnyFight]:
    """Copies of its scenes, under ids that are free. Their triggers follow."""
    fights, ids = [each.fight.copy() for each in (setup, *setup.later)], dict[str, str]()
    for each in fights:
        ids[each.id] = unused(each.id, {*state.scenes, *ids.values()})
    # A line may give a scene's name, which another scene of the campaign may have too.
    known = {loosely(each.scene.name): ids[each.id] for each in reversed(fights)}
    known |= {loosely(old): new for old, new in ids.items()}
    for each in fights:
        each.id = ids[each.id]
        each.triggers = {id: _leading_to(known, trigger) for id, trigger in each.triggers.items()}
    return fights


def _leading_to(scenes: Mapping[str, str], trigger: Trigger) -> Trigger:
    def rewritten(text: str) -> str:
        line = parse_line(text)
        if not (isinstance(line, Line) and campaign_verb_of(line) in (go, cut)):
            return text
        keys = "".join(f" {key}={quoted(value)}" for key, value in line.keys.items())
        return f"{GM}: {line.verb} {scenes[loosely(' '.join(line.words))]}{keys}"

    return trigger._replace(lines=tuple(map(rewritten, trigger.lines)))


def _keep_ready(play: CampaignPlay, fights: Sequence[AnyFight], setups: Sequence[Setup]) -> None:
    for fight, setup in zip(fights, setups, strict=True):
        await_party(play.unlogged(fight), setup)
        play.state.put(fight)
