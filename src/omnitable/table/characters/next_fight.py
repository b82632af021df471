"""How the party comes into a fight from the last."""

from collections.abc import Sequence

from omnitable.engine.combat.arrivals import entry_square, unused
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import has_room, room_near
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.aside import in_a_new_scene
from omnitable.engine.state.fight import MOST_CREATURES, AnyCreature, AnyFight
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.table.characters.store import is_character


def going_on(last: AnyFight) -> tuple[list[AnyCreature], list[AnyCreature]]:
    """Copies of those of the party who go on to the next fight, and of those who stay behind."""
    rules, ours = last.rules, last.copy().team(last.scene.party) if last.known.entered else []
    party = [each for each in ours if rules.owner(each) == each.id]
    survivors = [each for each in party if rules.goes_on(each)]
    for each in survivors:
        rules.recover(each)
        in_a_new_scene(last, each)
    return survivors, [each for each in party if each not in survivors]


def nobody_left(last: AnyFight) -> bool:
    survivors, behind = going_on(last)
    return bool(behind) and not survivors


def require_game(ours: AnyRuleset, setup: Setup) -> None:
    if (theirs := setup.fight.rules) is not ours:
        raise Refused(f"This campaign plays {ours.name}, and that is {theirs.name}.")


def with_party(setup: Setup, last: AnyFight) -> Setup:
    """The survivors take the places of the encounter's own squad, and the table keeps its rulings.

    With no survivors, the encounter is played as it is written.
    """
    fight, rules = setup.fight.copy(), last.rules
    require_game(rules, setup)
    fight.scene = fight.scene.also_knowing(last.scene.statuses, last.scene.skills)
    stated = {key: getattr(fight.options, key) for key in fight.options.model_fields_set}
    fight.options = last.options.model_copy(update=stated)
    survivors, behind = going_on(last)
    ours = fight.team(fight.scene.party)
    if not survivors:
        again = {(each.sheet.id, each.name) for each in ours}
        behind = [each for each in behind if (each.sheet.id, each.name) not in again]
        return setup._replace(fight=fight, left_behind=tuple(behind))

    setup, before = setup._replace(fight=fight, left_behind=tuple(behind)), survivors + behind
    return in_place_of(setup, [each.id for each in placeholders(fight, before)], survivors)


def placeholders(fight: AnyFight, party: Sequence[AnyCreature]) -> list[AnyCreature]:
    """Those of a scene's own squad whom this party replaces. Any others are its allies."""
    ids = {*fight.scene.squad, *(each.id for each in party)}
    characters = filter(is_character, (each.sheet.id for each in party))
    sheets = {*catalogue_of(fight.rules).squad, *characters}
    ours = fight.team(fight.scene.party)
    return [each for each in ours if each.id in ids or each.sheet.id in sheets]


def in_place_of(setup: Setup, replaced: list[str], party: list[AnyCreature]) -> Setup:
    """The encounter without some of its squad, and with these on or near their squares."""
    fight, rules = setup.fight.copy(), setup.fight.rules
    ours = fight.team(fight.scene.party)
    places = {id: fight.creatures[id] for id in replaced}
    others = {id: each for id, each in fight.creatures.items() if id not in places}
    if len(others) + len(party) > MOST_CREATURES:
        raise Refused(f"A fight holds {MOST_CREATURES} creatures at most.")
    fight.creatures = dict(others)
    # Those with a place of their own go first, so that nobody else takes it.
    for member in sorted(party, key=lambda each: each.id not in places):
        own = places.get(member.id)
        member.id, member.team = (
            unused(member.id, {*fight.creatures, *fight.objects}),
            fight.scene.party,
        )
        _place(
            fight, member, [own] if own else [] if fight.scene.entry else [*places.values(), *ours]
        )
        fight.creatures[member.id] = member
    fight.creatures = {each.id: each for each in party} | others

    present = (
        {each.team for each in fight.creatures.values()} if rules.team_turns else fight.creatures
    )
    order = tuple(each for each in setup.order if each in present)
    statuses = [pair for pair in setup.statuses if pair[0] in fight.creatures]
    return setup._replace(fight=fight, order=order, statuses=statuses)


def _place(fight: AnyFight, member: AnyCreature, stand_ins: list[AnyCreature]) -> None:
    squares = [each.at for each in stand_ins if each.at]
    free = next((square for square in squares if has_room(fight, member, square)), None)
    member.at = free or (
        room_near(fight, member, squares[0]) if squares else entry_square(fight, member)
    )
