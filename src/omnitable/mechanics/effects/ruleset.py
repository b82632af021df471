"""What a ruleset takes on when its powers are steps: summoned creatures, and zones on the map."""

from collections.abc import Iterable, Sequence

from omnitable.engine.content.display import Zone
from omnitable.engine.play import Play
from omnitable.engine.ruleset import Ruleset
from omnitable.engine.state.fight import Creature, Fight, Opt, S
from omnitable.mechanics.effects.kinds.summons import SUMMONED, note_summons
from omnitable.mechanics.effects.moments import (
    clear_away_summons,
    end_turn,
    start_turn,
    zones_shown,
)
from omnitable.mechanics.effects.rules import AnyPowerRules


class WithEffects(Ruleset[S, Opt]):
    """It comes first among a game's bases. The game calls the rest of `moments` itself."""

    powers: AnyPowerRules
    marks: Sequence[str] = (SUMMONED,)
    counters: Sequence[str] = (SUMMONED, "reaction")

    def move_on(self, play: Play[S, Opt]) -> None:
        clear_away_summons(play)
        super().move_on(play)  # type: ignore[safe-super]

    def idle_turn(self, play: Play[S, Opt], me: Creature[S]) -> None:
        start_turn(play, me)
        end_turn(play, me)

    def clear_away(self, play: Play[S, Opt]) -> None:
        clear_away_summons(play)

    def before_fight(self, play: Play[S, Opt]) -> None:
        note_summons(play.fight)

    def takes_turns(self, creature: Creature[S]) -> bool:
        return self.roles.dead not in creature.effects and SUMMONED not in creature.effects

    def stands(self, creature: Creature[S]) -> bool:
        return self.conscious(creature) and SUMMONED not in creature.effects

    def owner(self, creature: Creature[S]) -> str:
        return creature.effects[SUMMONED].about if SUMMONED in creature.effects else creature.id

    def zones(self, fight: Fight[S, Opt]) -> Iterable[Zone]:
        return zones_shown(fight)
