"""Characters in a campaign. It holds a copy of each sheet, whose id is the character's own."""

from collections.abc import Sequence
from typing import Literal

from omnitable.engine.combat.arrivals import recruit
from omnitable.engine.combat.changing_sheets import refitted
from omnitable.engine.combat.goals import judge
from omnitable.engine.content.models import Sheet
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.names import as_id
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.catalogue import build_sheet, catalogue_of
from omnitable.table.characters.from_ready_made import same_figures
from omnitable.table.characters.next_fight import in_place_of
from omnitable.table.characters.store import Saved, is_character

Standing = Literal["absent", "current", "changed"]


def fighting_sheet(saved: Saved) -> Sheet:
    rules, name = saved.character.rules, saved.character.name
    table = {"character": saved.character.choices}
    sheet = build_sheet(rules, catalogue_of(rules), saved.id, table, name)
    return sheet.model_copy(update={"id": saved.id, "name": name})


def standing(creature: AnyCreature | None, saved: Saved) -> Standing:
    """Of a character, and the creature that it is in a campaign."""
    if creature is None:
        return "absent"
    return "current" if is_current(creature, saved) else "changed"


def is_current(creature: AnyCreature, saved: Saved) -> bool:
    try:
        sheet = fighting_sheet(saved)
    except Unusable:
        return False
    if creature.sheet.id == saved.id:
        return bool(creature.sheet.model_dump() == sheet.model_dump())
    return creature.name == sheet.name and same_figures(creature.sheet, sheet)


def with_characters(setup: Setup, characters: Sequence[Saved], fill: bool) -> Setup:
    """They take the places of the encounter's own party. With `fill`, the rest of it stays."""
    fight = setup.fight.copy()
    squad = [each.id for each in fight.team(fight.scene.party)]
    replaced = squad[: len(characters)] if fill else squad
    others = fight.copy()
    others.creatures = {id: each for id, each in fight.creatures.items() if id not in replaced}
    party = []
    for saved in characters:
        require_own_game(fight, saved)
        sheet = fighting_sheet(saved)
        creature = recruit(others, under_its_name(sheet), fight.scene.party)
        creature.sheet = sheet
        others.creatures[creature.id] = creature
        party.append(creature)
    return in_place_of(setup._replace(fight=fight), replaced, party)


def refit(play: AnyPlay, old: AnyCreature, sheet: Sheet) -> None:
    put_in_place(play, refitted(play.fight, old, sheet))


def put_in_place(play: AnyPlay, creature: AnyCreature) -> None:
    """Of the creature with its id."""
    fight = play.fight
    fight.creatures[creature.id] = creature
    fight.rules.settle(play, creature)
    if not fight.exploring:
        fight.rules.move_on(play)
        judge(play)


def discard_used_up(fight: AnyFight) -> None:
    """A character owns its gear, so what it uses up is gone from its sheet."""
    if creator := fight.rules.creator:
        for each in fight.creatures.values():
            if is_character(each.sheet.id):
                creator.discard_used_up(each)


def playing(fight: AnyFight, saved: Saved) -> AnyCreature | None:
    own = next((each for each in fight.creatures.values() if each.sheet.id == saved.id), None)
    return own or (saved.stand_in.find(fight) if saved.stand_in else None)


def under_its_name(sheet: Sheet) -> Sheet:
    """So that the creature gets an id that people can type."""
    return sheet.model_copy(update={"id": as_id(sheet.name) or "character"})


def require_own_game(fight: AnyFight, saved: Saved) -> None:
    name, rules = saved.character.name, saved.character.rules
    if rules is not fight.rules:
        raise Refused(f"{name} is a character for {rules.name}, and this is {fight.rules.name}.")
