"""The fallen, whom the party can loot once a fight has ended."""

from omnitable.engine.combat.secrecy import sighted
from omnitable.engine.state.aside import has_fled
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.seats import Seat, summoner


def bodies(fight: AnyFight, seat: Seat | None) -> dict[str, AnyCreature]:
    """By id. A player is told only of those whom the party can see."""
    if not (fight.exploring and fight.known.entered):
        return {}
    fallen = {id: each for id, each in fight.creatures.items() if _has_fallen(fight, each)}
    seen = sighted(fight) if seat and fallen else fallen
    return {id: each for id, each in fallen.items() if id in seen}


def _has_fallen(fight: AnyFight, creature: AnyCreature) -> bool:
    """One of the party is looted only when dead."""
    rules, effects = fight.rules, creature.effects
    if summoner(fight, creature) or has_fled(creature) or rules.roles.fled in effects:
        return False
    if rules.roles.dead in effects or creature.team == fight.scene.party:
        return rules.roles.dead in effects
    surrendered = creature.aside is not None and creature.aside.why == "surrendered"
    return surrendered or not rules.conscious(creature)
