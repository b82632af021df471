"""Some saves take a reaction, and a reaction answers only an enemy."""

from pydantic import Field

from omnitable.dice.odds import mean
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.play import Reaction, ReactionKind
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Sum
from omnitable.mechanics.effects import kinds
from omnitable.mechanics.effects.step import Card, Subjects, worth
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.ute.combat.budget import REACTION
from omnitable.rulesets.ute.combat.rolls import attempt, save_difficulty, saving_throw
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.vocabulary import VOCABULARY

DIVE = ReactionKind("dive", "Dive clear")

_CLEAR = "dived-clear"  # how a reaction tells the talent that it has worked


@VOCABULARY.adds
class Save(kinds.Save):
    reflex: bool = Field(
        False, title="Reflex save", description="The save takes the target’s reaction."
    )

    def run(self, play: Play, use: Use, subjects: Subjects) -> None:
        if self.reflex:
            passed = {who: self._dives(play, use, who) for who in use.living(subjects)}
            self.resolve(play, use, passed)
        else:
            super().run(play, use, subjects)

    def words(self, card: Card) -> str:
        price = "save (it takes a reaction, so your own side gets none)"
        return super().words(card).replace("save", price, self.reflex)

    def worth(self, use: Use, subjects: Subjects) -> float:
        if not self.reflex:
            return super().worth(use, subjects)
        caught = [who for who in subjects if use.side(who) > 0]
        total = super().worth(use, [who for who in subjects if who not in caught])
        if self.dice:
            harm = mean(self.dice), self.type_in(use)
            total += sum([use.game.worth_of_damage(use, who, *harm) for who in caught])
        return total + (worth(use, self.fail, caught) if caught else 0)

    def _dives(self, play: Play, use: Use, me: Creature) -> bool:
        against = {"power": use.means, "user": use.user, "difficulty": self.difficulty}
        command = Command(me, dive, against | {"save": self.save})
        if me.team != use.user.team and not command.refusal(play.fight):
            trigger = Note("{talent} is about to catch {who}.", {"talent": use.means, "who": me})
            play.react(me, trigger, [Reaction("dive", "Dive clear, with a save", command, DIVE)])
        return me.effects.pop(_CLEAR, None) is not None


@special_verb(off_turn=True)
def dive(
    fight: Fight, me: Creature, power: Talent, user: Creature, save: str, difficulty: int | None
) -> Doing:
    """Spend your reaction on a save."""
    usual = save_difficulty(user, power.attribute)
    needed = usual if difficulty is None else Sum("Difficulty", difficulty)
    play = yield Plan(REACTION)
    if attempt(play, me, saving_throw(fight, me, save), needed, user):
        me.effects[_CLEAR] = Effect()
