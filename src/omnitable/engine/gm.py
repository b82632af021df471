"""The GM has the last word. These commands are the same in every game."""

from collections.abc import Iterator

from omnitable.engine import gm_secrets
from omnitable.engine.content import Sheet
from omnitable.engine.effects import as_given
from omnitable.engine.errors import Refused
from omnitable.engine.events import Moved
from omnitable.engine.gm_order import order
from omnitable.engine.gm_values import adjust, require_not_negative, set_value, team_id
from omnitable.engine.goals import end_fight
from omnitable.engine.names import as_id, hint
from omnitable.engine.offers import Offer
from omnitable.engine.options import altered, rulings
from omnitable.engine.play import ONE_OFF
from omnitable.engine.roster import admit, dismiss, recruit
from omnitable.engine.space import require_room, room_near, swung
from omnitable.engine.state import MOST_CREATURES, AnyCreature, AnyFight, Effect
from omnitable.engine.statuses import Status
from omnitable.engine.verbs import Doing, Plan, special_verb, verb
from omnitable.grid import Square, distance

override = special_verb(after=True, override=True)


@override
def damage(fight: AnyFight, who: AnyCreature, n: int, *, type: str | None = None) -> Doing:
    """Deal damage, which goes through the game's defences."""
    require_not_negative(n)
    types = fight.rules.damage_types
    type = as_id(type) if types and type is not None else None  # in some games all damage is alike
    if type is not None and type not in types:
        raise Refused(f'This game has no "{type}" damage.{hint(type, types)}')
    play = yield Plan()
    fight.rules.damage(play, who, n, type)


@override
def heal(fight: AnyFight, who: AnyCreature, n: int) -> Doing:
    """Give back health, up to the maximum."""
    require_not_negative(n)
    if not fight.rules.takes_room(who):
        raise Refused(f"{who.name} is past healing. Set its health to bring it back.")
    play = yield Plan()
    fight.rules.heal(play, who, n)


@override
def status(fight: AnyFight, who: AnyCreature, name: Status, *, rounds: int | None = None) -> Doing:
    """Give a status, until it is cleared or for some rounds."""
    if not name.by_gm:
        raise Refused(f"{name.name} follows from the rules, and cannot be given by hand.")
    if rounds is not None and rounds < 1:
        raise Refused("A status lasts 1 round or more.")
    if rounds and name.id == "dead":
        raise Refused("Death does not wear off. Give it with no rounds, and clear it by hand.")
    play = yield Plan()
    lasting = " for {rounds:round}." if rounds else "."
    play.note("The GM gives {who} {status}" + lasting, who=who, status=name, rounds=rounds)
    fight.rules.inflict(play, who, name, as_given(fight, who, name, rounds))


@override
def clear(fight: AnyFight, who: AnyCreature, name: Status) -> Doing:
    """Take a status away."""
    derived = name.id not in who.effects and name.id in fight.rules.statuses_of(fight, who)
    if derived and not name.by_gm:
        raise Refused(f"{name.name} follows from {who.name}’s values. Change those instead.")
    play = yield Plan()
    play.note("The GM clears {status} from {who}.", who=who, status=name)
    fight.rules.clear(play, who, name)


@override
def move(fight: AnyFight, who: AnyCreature, square: Square) -> Doing:
    """Put a token on any free square."""
    require_room(fight, who, square)
    if who.at is None:
        raise Refused(f"{who.name} has left the map.")
    play = yield Plan(path=[square])
    play.emit(Moved(who, "is moved by the GM", [who.at, square]))
    squares, who.at = distance(who.at, square), square
    if squares:
        fight.rules.displaced(play, who, squares)


@override
def add(
    fight: AnyFight,
    template: Sheet,
    square: Square | None = None,
    *,
    team: str | None = None,
    hidden: bool = False,
) -> Doing:
    """Bring in a creature. Left to itself, it joins the party's enemies and stands by them."""
    if len(fight.creatures) >= MOST_CREATURES:
        raise Refused(f"A fight holds {MOST_CREATURES} creatures at most.")
    foes = (each.team for each in fight.creatures.values() if each.team != fight.scene.party)
    creature = recruit(fight, template, team_id(team) if team else next(foes, "enemies"))
    if square:
        require_room(fight, creature, square)
    elif board := fight.board:
        anywhere = board.around(Square(0, 0), radius=max(board.width, board.height))
        spots = [each.at for each in fight.team(creature.team) if each.at]
        spots += [each for each in (Square(0, 0), *anywhere) if board.fits(each)][:1]
        square = room_near(fight, creature, spots[0] if spots else Square(0, 0))
    creature.at, creature.hidden = square, hidden
    play = yield Plan()
    if team:
        fight.name_team(team)
    play.note("{who} joins the fight.", who=creature)
    admit(play, creature)


@override
def remove(fight: AnyFight, who: AnyCreature) -> Doing:
    """Take a creature out of the fight."""
    play = yield Plan()
    play.note("{who} is taken out of the fight.", who=who)
    dismiss(play, who)


@override
def modifier(fight: AnyFight, who: AnyCreature, n: int, why: str = "") -> Doing:
    """Add to a creature's next roll, once. 0 takes the modifier back."""
    play = yield Plan()
    who.effects.pop(ONE_OFF, None)
    if n:
        who.effects[ONE_OFF] = Effect(amount=n, about=why[:80])
    text, vaguely = "{who}’s next roll is at {n:+}{why}.", "{who}’s next roll is modified{why}."
    play.note(text, who=who, n=n, why=why and f" ({why[:80]})", vaguely=vaguely)


@override
def door(fight: AnyFight, square: Square) -> Doing:
    """Open a door, or shut it."""
    board = swung(fight, square)
    play = yield Plan()
    fight.board = board
    swing = "opens" if board.doors[square] else "shuts"
    play.note("The door at {square} {swing}.", square=square, swing=swing)


@override
def option(fight: AnyFight, key: str, value: str) -> Doing:
    """Change one of the table's rulings."""
    options = altered(fight.options, key, value)
    play = yield Plan()
    for old, new in zip(rulings(fight.options), rulings(options), strict=True):
        if old != new:
            play.note("{label}: {choice}.", label=new.label, choice=new.choices[new.value].lower())
    fight.options = options
    for creature in list(fight.creatures.values()):
        fight.rules.settle(play, creature)


@verb
def end_combat(fight: AnyFight) -> Doing:
    """End the fight, so that the party can see to its wounds and go on."""
    play = yield Plan()
    play.note("The GM ends the fight.", "fight")
    end_fight(play)


VERBS = (
    *(damage, heal, status, clear, set_value, adjust, order, move, add, remove),
    *gm_secrets.VERBS,
    *(modifier, door, option, end_combat),
)


def gm_offers(fight: AnyFight) -> Iterator[Offer]:
    if not fight.ended:
        yield Offer(end_combat, "End the fight", "", "end", "flag")
    yield from fight.rules.gm_offers(fight)
