"""The order of damage: weakened, then shields, then resistance and vulnerability."""

from omnitable.engine.state.events import Harm
from omnitable.engine.state.modifiers import Modifier, Sum, Times, multiply, scaled
from omnitable.engine.state.statuses import factors
from omnitable.mechanics.fifth.health import most_hp, resisted
from omnitable.mechanics.fifth.rolls import Hit, Soaked
from omnitable.rulesets.polyhedron.combat.figures import shields
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.weapons import Weapon

_VULNERABLE = [Times("Vulnerable to weapons", 2)]
_STASIS = [Times("In stasis", 0)]


def soak(fight: Fight, target: Creature, hit: Hit) -> Soaked:
    parts = hit.parts
    dealer = None if "ongoing" in hit.tags else hit.source
    if dealer and (changes := factors(fight, dealer, "damage-dealt")):
        parts = scaled(parts, changes)
    by_type: dict[str, int] = {}
    for part in parts:
        by_type[part.type] = by_type.get(part.type, 0) + part.amount.total

    through, working = 0, [part.amount for part in parts]
    for type, total in by_type.items():
        taken = _taken(fight, target, hit, type, total)
        through += taken.total
        if len(taken.terms) > 1:
            working.append(taken)
    return Soaked(through, working)


def shields_against(fight: Fight, target: Creature, hit: Hit) -> int:
    """They stop some of each hit, which ongoing damage is not."""
    tags = hit.attack.tags if hit.attack else hit.tags
    if "piercing" in tags or "ongoing" in tags:
        return 0
    points = shields(fight, target, against_reaction="reaction" in tags)
    if points and hit.attack and "power" not in tags and isinstance(hit.attack.means, Weapon):
        sheet, weapon = hit.attack.who.sheet, hit.attack.means
        if sheet.perks or weapon.mods:
            ignored = sheet.held.wielding(weapon).when("weapon").total("shields-ignored")
            points -= min(points, ignored)
    return points


def became_bloodied(target: Creature, harm: Harm) -> bool:
    return _fell_to(harm, most_hp(target) // 2)


def dropped(harm: Harm) -> bool:
    return _fell_to(harm, 0)


def _fell_to(harm: Harm, points: int) -> bool:
    for change in harm.changes:
        if change.bar == "hp":
            return change.before > points >= change.after
    return False


def _taken(fight: Fight, target: Creature, hit: Hit, type: str, total: int) -> Sum:
    effects, terms = target.effects, [Modifier(type.capitalize(), total)]
    if type == "physical" and (stopped := min(total, shields_against(fight, target, hit))):
        terms.append(Modifier("Shields", -stopped))
        total -= stopped
    hardened = type == "physical" and "hardened" in effects
    tough = "ongoing" in hit.tags and target.sheet.held.exempt("resists-ongoing") is not None
    amount = resisted(target, Sum("Damage taken", total, terms), type, hardened or tough)
    if "vulnerable" in effects and type not in target.sheet.vulnerable and _by_weapon(hit):
        amount = multiply(amount, _VULNERABLE)
    return multiply(amount, _STASIS) if "in-stasis" in effects else amount


def _by_weapon(hit: Hit) -> bool:
    return isinstance(hit.attack.means, Weapon) if hit.attack else "weapon" in hit.tags
