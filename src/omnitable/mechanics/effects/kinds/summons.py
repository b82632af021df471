"""A creature that a power brings into the fight, such as a drone or a turret."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from omnitable.engine.combat.arrivals import admit, recruit
from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.commands.verbs import Plan
from omnitable.engine.content.models import Id, Name, Sheet
from omnitable.engine.map.space import (
    has_room,
    reachable,
    require_room,
    room_near,
    steps_between,
    walk,
)
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import as_id
from omnitable.grid import Square
from omnitable.mechanics.effects.kinds.subjects import Side, whom_in_words
from omnitable.mechanics.effects.step import Card, Small, Squares, Step, Steps, Subjects, run, worth
from omnitable.mechanics.effects.use import Use, known, within

SUMMONED = "summoned"  # a status in every game. It takes no turns, and wins no fight alone
_CALLED = "summoned"  # among the fight's values, once anything has been


def summoned(fight: AnyFight) -> Sequence[AnyCreature]:
    """This is asked after every command, and most fights never see one."""
    if _CALLED not in fight.values and not fight.exploring:
        return ()
    return [each for each in fight.creatures.values() if SUMMONED in each.effects]


def note_summons(fight: AnyFight) -> None:
    """As a fight starts, for those that were summoned before it."""
    if any(SUMMONED in each.effects for each in fight.creatures.values()):
        fight.values[_CALLED] = 1


def summoned_by(fight: AnyFight, owner: AnyCreature) -> list[AnyCreature]:
    return [each for each in summoned(fight) if each.effects[SUMMONED].about == owner.id]


class Summon(Step):
    """It acts by itself as the user's turn ends, with the user's bonuses."""

    key = "summon"
    is_deed = needs_user = True

    summon: Name = Field(description="The name of what appears.")
    icon: Id = "drone"
    hp: Annotated[int, Field(ge=1, le=1000)]
    ac: Small = Field(12, title="Defence")
    speed: Squares = 0
    reach: Squares = 1
    rounds: Small
    affects: Side = "enemies"
    most: Small | None = Field(
        1, title="Most targets", description="Nearest first. 0 is all of them."
    )
    do: Steps = Field(title="To each")
    destroyed: Steps = Field((), title="When destroyed")

    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        """A creature's square stands for the room nearest to it."""
        creature, everyone = self._conjured(use), use.fight.creatures.values()
        if use.centre and not any(each.at == use.centre for each in everyone):
            require_room(use.fight, creature, use.centre)
        elif use.user.at:
            room_near(use.fight, creature, use.user.at)
        plan.area = plan.area or ([use.centre] if use.centre else [])

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        """A second of the same kind takes the place of the first."""
        fight, me = play.fight, use.user
        for old in self._present(use):
            use.game.dismiss(play, old)
        creature = self._conjured(use)
        if near := use.centre or me.at:
            fits = has_room(fight, creature, near)
            creature.at = near if fits else room_near(fight, creature, near)
        use.leave(self, creature, self.rounds)
        if "reaction" in creature.values:
            creature.values["reaction"] = 0
        creature.hidden, fight.values[_CALLED] = me.hidden, 1
        play.note("{who} brings in {target}.", who=me, target=creature)
        admit(play, creature)

    def side(self, drone: AnyCreature) -> str:
        return self.affects

    def act(self, play: AnyPlay, use: Use, drone: AnyCreature) -> None:
        fight, helps = play.fight, self.affects == "allies"
        wanted = [
            each
            for each in replace(use, user=drone).on_side(self.side(drone))
            if not each.aside
            if each is not drone
            if helps or (fight.rules.conscious(each) and not is_secret(fight, each))
        ]
        wanted.sort(key=lambda each: steps_between(fight, drone, each))
        if wanted and not any(within(fight, drone, each, self.reach) for each in wanted):
            speed = use.game.speed(fight, drone, self.speed)
            close_on(play, use.game, drone, wanted[0], self.reach, speed)
        chosen = [each for each in wanted if within(fight, drone, each, self.reach)]
        # With no map, nothing says who is close to a drone that harms all around it.
        chosen = chosen[: self.most or (None if fight.board or helps else 2)]
        if chosen and fight.rules.conscious(drone):
            in_order = [each for each in fight.creatures.values() if each in chosen]
            run(play, replace(use, origin=drone), self.do, in_order)

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        """It harms nobody until there is a fight."""
        return False

    def words(self, card: Card) -> str:
        game = card.game
        bar, defence = [*game.bars.values()][-1], game.defences["ac"] or "defence"
        figures = game.summoned.format(hp=self.hp, bar=bar, defence=defence, ac=self.ac)
        figures += f", speed {game.length(self.speed)}" * bool(self.speed)
        text = f"a {self.summon.lower()} ({figures}) stays {card.lasting(self.rounds)}."
        text += f" As your turn ends it acts on {whom_in_words(self.affects, self.most)} within"
        text += f" {game.length(self.reach)}: {card.clauses(self.do)}"
        return text + f". If it is destroyed, {card.clauses(self.destroyed)}" * bool(self.destroyed)

    def worth(self, use: Use, subjects: Subjects) -> float:
        """Two turns' work, from about where its owner stands, and the fire that it may draw."""
        if self._present(use):
            return 0
        side, far = known(use.on_side(self.affects)), self.reach + self.speed + 1
        near = (each for each in side if within(use.fight, use.user, each, far))
        chosen = list(islice(near, self.most or None))
        return 2 * worth(use, self.do, chosen) + self.hp / 5 if chosen else 0

    def _present(self, use: Use) -> Subjects:
        key = use.key_of(self)
        return [each for each in summoned_by(use.fight, use.user) if key in each.effects]

    @cached_property
    def _sheets(self) -> dict[str, Sheet]:
        return {}

    def _sheet(self, use: Use) -> Sheet:
        """It is kept, by game, since every square that is offered asks for it."""
        rules: Any = use.fight.rules
        if rules.id not in self._sheets:
            about = " ".join(Card(rules.power_model.vocabulary).sentences([self]))[:4000]
            keys = {"id": as_id(self.summon) or SUMMONED, "name": self.summon, "icon": self.icon}
            keys |= {"about": about, **use.game.summoned_figures(self)}
            self._sheets[rules.id] = rules.sheet_model.model_validate(keys)
        return self._sheets[rules.id]

    def _conjured(self, use: Use) -> AnyCreature:
        creature = recruit(use.fight, self._sheet(use), use.user.team)
        creature.effects[SUMMONED] = Effect(about=use.user.id)
        return creature


def close_on(
    play: AnyPlay, game: Any, me: AnyCreature, target: AnyCreature, squares: int, speed: int
) -> None:
    """Move as little as brings the target within `squares`, or else as near as it can."""
    fight = play.fight
    if not (fight.board and me.at and target.at and speed):
        return
    board, goal, sizes = fight.board, target.at, (me.sheet.size, target.sheet.size)
    walked = board.reach(goal, limit=4 * speed + squares).cost

    distance = board.geometry.distance

    def shortfall(at: Square) -> int:
        if distance(at, goal, *sizes) <= squares and board.line(at, goal, *sizes).effect:
            return 0
        return walked.get(at, len(walked) + distance(at, goal))

    free = (square for square in reachable(fight, me, speed) if has_room(fight, me, square))
    if (best := min([me.at, *free], key=shortfall)) != me.at:
        game.travel(play, me, walk(fight, me, best, speed))
