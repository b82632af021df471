"""What players may know and do. Whatever they are sent is built from `as_seen`."""

from collections.abc import Collection

from omnitable.engine.combat.secrecy import objects_known, sighted, under_fog
from omnitable.engine.commands.command import speaker, understand
from omnitable.engine.commands.lines import Line
from omnitable.engine.commands.verbs import Verb
from omnitable.engine.commands.walking import WALKING
from omnitable.engine.errors import Refused
from omnitable.engine.map.locks import known_locks
from omnitable.engine.state.fight import AnyCreature, AnyFight, Fight, Known, Numbers
from omnitable.table.seats import Seat

ANSWERS = ("react", "pass", "dice")


class Forbidden(Exception):
    """This key may not do that."""


def as_seen(fight: AnyFight, seat: Seat | None) -> AnyFight:
    """The fight as a seat knows it. The GM, who has no seat, sees it whole."""
    return fight if seat is None else as_the_party_sees(fight, seat.combatants)


def as_the_party_sees(fight: AnyFight, also: Collection[str] = ()) -> AnyFight:
    """Built field by field, so that whatever is added to a fight is secret until it is listed."""
    seen = sighted(fight).union(also)
    creatures = {id: each.copy() for id, each in fight.creatures.items() if id in seen}
    fighters = (each for each in creatures.values() if not each.aside)
    present = {each.team if fight.rules.team_turns else each.id for each in fighters}
    objects, locks = objects_known(fight), known_locks(fight)
    return Fight(
        rules=fight.rules,
        scene=fight.scene,
        options=fight.options,
        board=fight.known.chart if under_fog(fight) else fight.board,
        creatures=creatures,
        order=tuple(each for each in fight.order if each in present),
        turn=fight.turn if fight.turn in present else None,
        round=fight.round,
        outcome=fight.known.outcome,
        exploring=fight.exploring,
        held=fight.held,
        values=fight.values.copy(),
        secrecy=fight.secrecy,
        acted=fight.acted and tuple(each for each in fight.acted if each in present),
        team_names=fight.team_names,
        stated=tuple(each for each in fight.stated if each.who in seen and each.target in seen),
        fleeing={id: 0 for id in fight.fleeing if id in seen},
        id=fight.id,
        objects=objects,
        locks=locks,
        known=Known(objects=tuple(objects.values()), locks=locks),
    )


def scene_id(fight: AnyFight, seat: Seat | None) -> str | None:
    """As that key is given it. None is the place where the party waits for its first scene."""
    return (seat and fight.scene.alias) or fight.id or None


def plays_only_the_party(fight: AnyFight, seat: Seat) -> bool:
    """If so, it sees just what the party sees."""
    own = (fight.creatures[id] for id in seat.combatants)
    return all(each.team == fight.scene.party and not each.hidden for each in own)


def numbers_shown(fight: AnyFight, creature: AnyCreature, seat: Seat | None) -> Numbers:
    ours = seat is None or creature.team == fight.scene.party or creature.id in seat.combatants
    return "all" if ours else fight.secrecy.numbers


def veils_anyone(seen: AnyFight, seat: Seat | None) -> bool:
    return any(numbers_shown(seen, each, seat) != "all" for each in seen.creatures.values())


def require_permission(fight: AnyFight, line: Line, seat: Seat | None) -> None:
    """A player's line is first tried on what the player sees, so its errors give nothing away."""
    if seat is None:
        return
    seen = as_seen(fight, seat)
    require_own(seen, line, seat)
    if line.verb not in ANSWERS:
        command = understand(seen, line)
        if reason := why_held(seen, command.verb, seat):
            raise Refused(reason)
        command.plan(seen)


def why_held(fight: AnyFight, verb: Verb, seat: Seat | None) -> str | None:
    """A hold binds the players. The GM can still walk anyone."""
    return "The GM is holding all movement." if seat and fight.held and verb in WALKING else None


def require_own(seen: AnyFight, line: Line, seat: Seat) -> None:
    who = speaker(seen, line)
    if who is None:
        raise Forbidden("Only the GM can do that.")
    if who.id not in seat.combatants:
        raise Forbidden(f"{who.name} is not yours to command.")
