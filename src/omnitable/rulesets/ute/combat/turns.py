"""Teams take turns. Within one, allies act in any order, and may come back for more."""

from msgspec.structs import replace

from omnitable.engine.combat.durations import end_spent, keeping_time, pass_edge, pass_round_aside
from omnitable.engine.combat.waves import bring_due
from omnitable.engine.commands.command import require_turn
from omnitable.engine.commands.verbs import Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.order import count_turn, still_to_act
from omnitable.mechanics.effects import moments
from omnitable.rulesets.ute.combat import budget
from omnitable.rulesets.ute.combat.devices import fire_turrets
from omnitable.rulesets.ute.combat.endings import stands
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import DONE, DOWNED, for_a_round

UNDER_WAY = "under-way"  # among the fight's values, once anyone has acted
_BURNT = "burnt"  # its statuses have acted in a turn that an ambush may yet put off


def active(fight: Fight) -> list[Creature]:
    return [c for c in fight.creatures.values() if c.team == fight.turn and is_active(fight, c)]


def is_active(fight: Fight, creature: Creature) -> bool:
    return creature.team == fight.turn and DONE not in creature.effects and stands(creature)


def _anyone_active(fight: Fight) -> bool:
    for each in reversed(fight.creatures.values()):  # the first are usually the first to be done
        if each.team == fight.turn and is_active(fight, each):
            return True
    return False


@verb
def end(fight: Fight, me: Creature, *, turret: Creature | None = None) -> Doing:
    """End your part of the turn. The team's turn is over once everyone has."""
    if stands(me):  # the others need not say it, and do no harm if they do
        if DONE in me.effects:
            raise Refused(f"{me.name} has already ended this turn.")
        require_turn(fight, me)
    play = yield Plan()
    if stands(me):
        _finish(play, me, turret)


@special_verb()
def end_turn(fight: Fight) -> Doing:
    """End the turn for everyone on the team who has not."""
    if not _anyone_active(fight):
        raise Refused("Nobody is taking a turn.")
    play = yield Plan()
    for me in active(fight):
        _finish(play, me, None)


def move_on(play: Play) -> None:
    fight = play.fight
    moments.clear_away_summons(play)
    while not _anyone_active(fight) and any(map(stands, fight.creatures.values())):
        _pass_turn(play)


def drop_empty_teams(fight: Fight) -> None:
    """The team whose turn it is keeps its place until the turn has passed on from there."""
    teams = {fight.turn, *[each.team for each in taking_part(fight)]}
    if not teams.issuperset(fight.order):
        fight.order = tuple(team for team in fight.order if team in teams)


def begin_round(play: Play) -> None:
    pass_round_aside(play)
    play.fight.round, play.fight.acted = play.fight.round + 1, None
    play.note("Round {round}.", "round", round=play.fight.round)
    if play.fight.late:
        bring_due(play)


def begin_turn(play: Play, team: str) -> None:
    fight = play.fight
    fight.turn = team
    members = _members(fight, team)
    if standing := [*filter(stands, members)]:
        name = fight.team_name(team)
        text = "{team}’ turn." if name.endswith("s") else "{team}’s turn."
        play.note(text, "turn", team=name, members=standing)  # told if any of them is seen
    for me in members:
        _start_turn(play, me)
    _leave_cover(play, members)
    timekeepers = keeping_time(fight)
    for me in _members(fight, team):
        if me.id in timekeepers:
            pass_edge(play, me, "start")
            end_spent(play, me)
            timekeepers = keeping_time(fight)
    for me in fight.team(team):
        budget.renew(fight, me)


def reorder(play: Play, order: list[str]) -> None:
    """Before anyone has acted."""
    fight = play.fight
    fight.order, fight.acted = tuple(order), None
    if fight.turn != order[0]:
        _put_off(fight)
        begin_turn(play, order[0])


def _members(fight: Fight, team: str) -> list[Creature]:
    return [each for each in fight.creatures.values() if each.team == team and not each.aside]


def _start_turn(play: Play, me: Creature) -> None:
    """Its statuses act once, though an ambush may start its turn a second time."""
    fight = play.fight
    if DOWNED in me.effects or _BURNT in me.effects or me.id not in fight.creatures:
        return
    if UNDER_WAY not in fight.values and not fight.scene.ticking.keys().isdisjoint(me.effects):
        me.effects[_BURNT] = Effect(Until(me.id, "end"))
    moments.start_turn(play, me)


def _leave_cover(play: Play, members: list[Creature]) -> None:
    """Nearly everyone's cover ends every turn, so the log has one line for it."""
    ending = [me for me in members if me.effects.get("in-cover") == for_a_round(me.id)]
    for me in ending:
        del me.effects["in-cover"]
    if seen := [me for me in ending if not me.hidden]:
        play.note("Cover ends for {seen}.", "status", seen=seen)


def _put_off(fight: Fight) -> None:
    """The turn that has begun will begin again later, so durations must not count it twice."""
    members = {each.id for each in fight.creatures.values() if each.team == fight.turn}
    for holder in fight.creatures.values():
        for name, effect in holder.effects.items():
            if (until := effect.until) and until.who in members:
                holder.effects[name] = replace(effect, until=replace(until, turns=until.turns + 1))


def _finish(play: Play, me: Creature, turret_target: Creature | None) -> None:
    play.fight.values[UNDER_WAY] = 1
    me.effects[DONE] = Effect()
    fire_turrets(play, me, turret_target)
    moments.end_turn(play, me)
    pass_edge(play, me, "end")


def _pass_turn(play: Play) -> None:
    fight = play.fight
    for me in fight.creatures.values():
        if not me.effects.pop(DONE, None) and me.team == fight.turn and not me.aside:
            moments.roll_to_end(play, me)
            pass_edge(play, me, "end")
    count_turn(fight)
    if not (waiting := still_to_act(fight)):
        begin_round(play)
    begin_turn(play, (waiting or fight.order)[0])
    drop_empty_teams(fight)
