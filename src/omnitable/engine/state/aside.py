"""Those who are in a scene and not in its fight: neutral, surrendered, fled or left out."""

from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.statuses import Status

BYSTANDERS = "bystanders"  # the team of a neutral, so that no rule takes it for anyone's ally
BYSTANDER_HEALTH = 10
OBJECTS = "objects"  # the team of an object's body
ENEMIES = "enemies"

# They are shown as statuses, but kept outside `effects`, where no game's rule clears them.
STATUSES = {
    id: Status(id=id, name=name, icon=icon, about=about, harmful=False, by_gm=False)
    for id, name, icon, about in (
        ("neutral", "Neutral", "speak", "It is on no side, and takes no turns."),
        ("surrendered", "Surrendered", "flag", "It counts for no side, and takes no turns."),
        ("fled", "Fled", "flee", "It has got away, and is no longer here."),
        ("fleeing", "Fleeing", "flee", "It has broken, and is making for a way out."),
        ("left-out", "Left out", "time", "It takes no turns until it is engaged or attacked."),
        ("object", "An object", "door", "It can be hit, and does nothing."),
    )
}


def on_no_side(creature: AnyCreature) -> bool:
    """One who is only left out is still somebody's enemy."""
    return creature.aside is not None and creature.aside.why != "left-out"


def is_neutral(creature: AnyCreature) -> bool:
    """It has never been on a side."""
    return creature.aside is not None and creature.aside.why in ("neutral", "object")


def is_object(creature: AnyCreature) -> bool:
    """It is only the body of an object, which is there to be hit."""
    return creature.aside is not None and creature.aside.why == "object"


def has_fled(creature: AnyCreature) -> bool:
    return creature.aside is not None and creature.aside.why == "fled"


def is_fleeing(fight: AnyFight, creature: AnyCreature) -> bool:
    """It is running, and is still here and on its feet."""
    return creature.id in fight.fleeing and not creature.aside and fight.rules.stands(creature)


def require_creature(named: AnyCreature) -> None:
    if is_object(named):
        raise Refused(f"{named.name} is an object, and that takes a creature.")


def people(fight: AnyFight) -> dict[str, AnyCreature]:
    """The creatures, without the bodies of objects."""
    return {id: each for id, each in fight.creatures.items() if not is_object(each)}


def taking_part(fight: AnyFight) -> list[AnyCreature]:
    return [each for each in fight.creatures.values() if not each.aside]


def after_the_fight(creature: AnyCreature) -> None:
    """One who was left out is ordinary again. A neutral or a prisoner stays one."""
    if not on_no_side(creature):
        creature.aside = None


def in_a_new_scene(fight: AnyFight, member: AnyCreature) -> None:
    """One of the party fled from, or surrendered to, those who are left behind."""
    member.effects.pop(fight.rules.roles.fled, None)
    if not is_neutral(member):
        member.aside = None


def before_the_next_fight(creature: AnyCreature) -> None:
    """An old surrender does not decide it."""
    if creature.aside:
        creature.aside = creature.aside._replace(in_this_fight=False)


def enemy_team(fight: AnyFight) -> str:
    """The side that a newcomer joins if the GM names none."""
    others = (each for each in fight.creatures.values() if each.team != fight.scene.party)
    likeliest = sorted(others, key=on_no_side)
    return next((each.team for each in likeliest if not is_neutral(each)), ENEMIES)


def status_ids(fight: AnyFight, creature: AnyCreature) -> list[str]:
    """The game's own, after the reason that it stands aside."""
    own = fight.rules.statuses_of(fight, creature)
    if creature.aside and fight.rules.roles.dead not in creature.effects:
        return list(dict.fromkeys([creature.aside.why, *own]))
    return list(dict.fromkeys(["fleeing", *own])) if is_fleeing(fight, creature) else own


def status_named(fight: AnyFight, id: str) -> Status:
    return fight.scene.statuses.get(id) or STATUSES[id]
