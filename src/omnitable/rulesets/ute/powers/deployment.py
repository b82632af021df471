"""Putting a drone or a turret on the field. It is a creature that has no turn of its own."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from omnitable.dice.odds import mean
from omnitable.engine.combat.arrivals import admit, dismiss, new_creature, require_places, unused
from omnitable.engine.commands.verbs import Plan
from omnitable.engine.content.models import Loose, Pool
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import filled, on_map, standing_on, steps_between
from omnitable.engine.state.fight import Effect
from omnitable.engine.text.names import as_id, as_title, listed
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import foes
from omnitable.mechanics.effects.step import Card, Step, Subjects
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.ute.powers.cards import Device, Talent
from omnitable.rulesets.ute.powers.uses import TalentUse
from omnitable.rulesets.ute.sheets import Creature, Fight, Play, Sheet
from omnitable.rulesets.ute.statuses import STRAINS
from omnitable.rulesets.ute.vocabulary import VOCABULARY
from omnitable.rulesets.ute.weapons import DamageType, Metres, Weapon

MINDLESS = (*STRAINS.values(), "panic", "injured", "unconscious")

_SHOTS = 2.0  # the hits that a bot expects of one before it is shot or left behind


def devices_of(fight: Fight, owner: Creature) -> list[Creature]:
    return [
        each
        for each in fight.creatures.values()
        if "deployed" in each.effects and each.effects["deployed"].about == owner.id
    ]


def deployed_by(fight: Fight, owner: Creature, automatic: bool) -> list[Creature]:
    """Its turrets, or else its drones."""
    return [
        device
        for device in (devices_of(fight, owner) if owner.sheet.powers else ())
        for talent in owner.sheet.powers
        if talent.id == device.sheet.id
        if (step := talent.form.first(Deploy)) and step.deploy.automatic == automatic
    ]


def free_spots(fight: Fight, me: Creature, metres: int) -> Iterator[Square]:
    """Nearest first."""
    board, at, size = on_map(fight), me.at, me.sheet.size
    if at is None:  # it has fled
        return
    for square in board.around(at, size, metres):
        free = board.fits(square) and not (standing_on(fight, [square]) or square in filled(fight))
        if free and board.line(at, square, size).effect:
            yield square


@VOCABULARY.adds
class Deploy(Step):
    """Unlike a summoned creature, it fights with a weapon of its own and outlasts its owner."""

    key = "deploy"
    is_deed = needs_user = True

    deploy: Device = Field(description="A drone or a turret.")
    range: Metres = Field(1, description="How far from the user it can appear, in metres.")
    type: Annotated[DamageType, Loose] = Field("tech", title="Damage type")

    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        if spot := self._spot(use):
            plan.area = plan.area or [spot]

    def run(self, play: Play, use: Use, subjects: Subjects) -> None:
        """A second of the same kind takes the place of the first."""
        fight, me, device = play.fight, use.user, self.deploy
        try:
            at = self._spot(use)
        except Refused:
            return  # an earlier step has left no room for it
        for old in devices_of(fight, me):
            if old.sheet.id == use.means.id:
                dismiss(play, old)
        id = unused(f"{me.id}-{as_id(device.name)}", fight.creatures)
        name = f"{me.name}’s {as_title(device.name)}"
        creature = new_creature(fight.rules, id, name, me.team, self._sheet(me, use.means))
        creature.at, creature.effects["deployed"] = at, Effect(about=me.id)
        creature.hidden = me.hidden
        text = "{who} deploys a {device}" + (" at {square}." if at else ".")
        play.note(text, who=me, device=device, square=at)
        admit(play, creature)

    def words(self, card: Card) -> str:
        device = self.deploy
        bars = [f"{device.shields_per_point} × {card.ability} shields"] * bool(
            device.shields_per_point
        )
        bars += [f"{device.armour} armour"] * bool(device.armour)
        text = f"deploys a {device.name} within {self.range} m, with {listed(bars) or '1 shield'}"
        damage = f"{device.damage} {self.type} damage"
        shot = f"within {device.range} m, at {device.training:+} for {damage}"
        if device.automatic:
            return f"{text}. As each of your turns ends, it shoots the nearest enemy {shot}"
        return f"{text}. A bonus action moves it {device.speed} m, and it attacks {shot}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        fight, me, device = use.fight, use.user, self.deploy
        near = self.range + device.speed + device.range
        wanted = any(steps_between(fight, me, each) <= near for each in foes(fight, me))
        return _SHOTS * mean(device.damage) if wanted and not devices_of(fight, me) else 0

    def _spot(self, use: Use) -> Square | None:
        assert isinstance(use, TalentUse)
        fight, me, wanted = use.fight, use.user, use.spot
        require_places(len(fight.creatures) + 1)
        if not (wanted or fight.board):
            return None
        spots = free_spots(fight, me, self.range)
        if not (spot := next((each for each in spots if wanted in (None, each)), None)):
            where = f"within {self.range} m of {me.name}"
            raise Refused(f"{use.means.name} needs a free square {where}.")
        return spot

    def _sheet(self, owner: Creature, talent: Talent) -> Sheet:
        device = self.deploy
        points = max(0, getattr(owner.sheet, talent.attribute))
        shields = min(device.shields_per_point * points, 10_000) or (0 if device.armour else 1)
        weapon = Weapon(
            id="built-in",
            name="its gun" if device.range > 1 else "its shock",
            origin=talent.origin,
            kind="pistol" if device.range > 1 else "melee",
            damage=device.damage,
            type=self.type,
            range=device.range,
        )
        return Sheet(
            id=talent.id,
            name=talent.name,
            origin=talent.origin,
            icon=device.icon,
            health=Pool(0, 0),
            shields=Pool(shields, shields),
            armour=Pool(device.armour, device.armour),
            speed=device.speed,
            training=device.training,
            immune=MINDLESS,
            weapons=(weapon,),
        )
