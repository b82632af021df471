"""A command is a verb with its arguments. Buttons, typed lines and bots all make these."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from omnitable.engine.combat.goals import judge
from omnitable.engine.combat.morale import check_morale
from omnitable.engine.combat.objects import settle_objects
from omnitable.engine.combat.waves import bring_due
from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.commands.groups import Group
from omnitable.engine.commands.lines import GM, Line, quoted
from omnitable.engine.commands.stating import go_by_description, remember, say_distance, way_round
from omnitable.engine.commands.surrender import surrender
from omnitable.engine.commands.verbs import Doing, Plan, Verb
from omnitable.engine.commands.walking import creature_verbs
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.map.sight import look_around
from omnitable.engine.map.space import clear_smoke
from omnitable.engine.play import AnyPlay
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.aside import STATUSES, has_fled, is_object, require_creature
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.engine.state.statuses import require_allowed
from omnitable.engine.text.names import hint, listed, loosely


class Command(Struct):
    me: AnyCreature | None  # none for the GM
    verb: Verb
    arguments: Mapping[str, Any]
    leads_on: bool = False  # a bot means to play its next idea too, unless someone falls

    def plan(self, fight: AnyFight) -> Plan:
        """Check it, changing nothing."""
        return self.declare(fight)[0]

    def refusal(self, fight: AnyFight) -> str | None:
        try:
            self.declare(fight)
        except Refused as refused:
            return str(refused)
        return None

    def perform(self, play: AnyPlay) -> None:
        self.follow_through(play, *self.declare(play.fight))

    def follow_through(self, play: AnyPlay, plan: Plan, doing: Doing) -> None:
        fight, me, verb = play.fight, self.me, self.verb
        if fight.board is None and me and verb.described:
            remember(fight, me, self.arguments, plan)
        if me is None or fight.rules.pay(play, me, verb, plan):
            moves = fight.board is None and verb.destination
            passed = go_by_description(fight, me, verb, self.arguments) if me and moves else ()
            try:  # noqa: SIM105 (`suppress` is ten times slower, and this is every command)
                doing.send(play)
            except StopIteration:
                pass
            if me and passed:
                for other in passed:
                    say_distance(play, me, other)
            if fight.objects:
                settle_objects(play, me)
        else:
            play.cut_short()

    def within(self, copy: AnyFight) -> "Command":
        """The same command, among the creatures of a copy of the fight."""
        arguments = {
            name: copy.creatures[value.id] if isinstance(value, Creature) else value
            for name, value in self.arguments.items()
        }
        return Command(self.me and copy.creatures[self.me.id], self.verb, arguments)

    def __str__(self) -> str:
        """The line that makes this command."""
        parts = [f"{self.me.id if self.me else GM}:", self.verb.name]
        for name, parameter in self.verb.parameters.items():
            value = self.arguments.get(name)
            if value is not None and value is not False:
                text = "yes" if value is True else quoted(str(getattr(value, "id", value)))
                parts.append(text if parameter.positional else f"{parameter.word}={text}")
        return " ".join(parts)

    def declare(self, fight: AnyFight) -> tuple[Plan, Doing]:
        """Check it, and give the rule as it waits to go ahead."""
        me, verb = self.me, self.verb
        if fight.exploring and not verb.exploring:
            raise Refused("No fight is on, so that has to wait until the GM starts one.")
        if fight.objects:
            self._require_creatures(fight)
        if me and verb.name != fight.rules.roles.end:
            if fight.fleeing:
                self._require_present(fight)
            if not (fight.rules.conscious(me) or verb.while_down):
                raise Refused(f"{me.name} is down, and cannot act.")
            if me.aside and not fight.exploring and verb is not surrender:
                state = STATUSES[me.aside.why].name.lower()
                raise Refused(f"{me.name} takes no part ({state}) until the GM engages them.")
            if not (verb.off_turn or fight.exploring or fight.rules.is_active(fight, me)):
                require_turn(fight, me)
            for deed in verb.deeds if me.effects else ():
                require_allowed(fight, me, deed)
        try:
            doing = verb.call(fight, me, self.arguments)
            plan = next(doing)
        except Refused as refused:
            if me and fight.stated and (advice := way_round(fight, me, verb, self.arguments)):
                raise Refused(f"{refused} {advice}") from None
            raise
        if me:
            fight.rules.afford(fight, me, verb, plan)
        return plan, doing

    def _require_present(self, fight: AnyFight) -> None:
        for each in (self.me, *self.arguments.values()):
            named = each.among(fight) if isinstance(each, Group) else [each]
            if len(named) == 1 and isinstance(who := named[0], Creature) and has_fled(who):
                raise Refused(f"{who.name} has fled, and is not here.")

    def _require_creatures(self, fight: AnyFight) -> None:
        """An object does nothing, and only weapons, powers and the GM's harm are aimed at one."""
        verb, given = self.verb, self.arguments.values()
        if self.me and is_object(self.me):
            raise Refused(f"{self.me.name} is an object, and does nothing.")
        attacks = "attack" in verb.deeds or verb.name == fight.rules.roles.attack
        if (
            verb.on_objects
            or verb.destination
            or (self.me and (attacks or any(isinstance(each, Item) for each in given)))
        ):
            return
        for each in given:
            for named in each.among(fight) if isinstance(each, Group) else [each]:
                if isinstance(named, Creature):
                    require_creature(named)


def ending_turn(fight: AnyFight, me: AnyCreature) -> Command:
    return Command(me, _verb_to_end(fight.rules), {})


@lru_cache(maxsize=32)
def _verb_to_end(rules: AnyRuleset) -> Verb:
    return next(verb for verb in rules.verbs if verb.name == rules.roles.end)


def require_turn(fight: AnyFight, me: AnyCreature) -> None:
    if not fight.rules.is_active(fight, me):
        others = listed(each.name for each in fight.rules.active(fight) if not each.hidden)
        raise Refused(f"It is not {me.name}’s turn{f', but {others}’s' if others else ''}.")


def speaker(fight: AnyFight, line: Line) -> AnyCreature | None:
    """Whose line it is, or none for the GM's."""
    return None if line.who.lower() == GM else CREATURE.read(fight, None, line.who)


def understand(fight: AnyFight, line: Line) -> Command:
    me = speaker(fight, line)
    verbs = creature_verbs(fight) if me else fight.rules.gm_verbs
    found = next((each for each in verbs if loosely(each.name) == loosely(line.verb)), None)
    if found is None:
        whose = "a creature" if me else "the GM"
        likely = hint(line.verb, (each.name for each in verbs))
        raise Refused(f'"{line.verb}" is not a command for {whose} in this game.{likely}')
    return Command(me, found, found.read(fight, me, line))


def carry_out(play: AnyPlay, command: Command) -> None:
    """Perform a whole command, and leave the fight ready for the next."""
    command.perform(play)
    settle_after(play)


def settle_after(play: AnyPlay) -> None:
    if play.fight.exploring:
        play.fight.rules.clear_away(play)
        judge(play)
    else:
        if play.fight.breaking_points:
            check_morale(play)
        play.fight.rules.move_on(play)
        while play.fight.breaking_points and check_morale(play):  # a fire may have broken one
            play.fight.rules.move_on(play)
        if play.fight.objects:  # a fire may have burnt one as the turn passed
            settle_objects(play)
        update_sight_and_outcome(play)


def update_sight_and_outcome(play: AnyPlay) -> None:
    """What follows from where everyone is, who is on their feet, and the round."""
    if play.fight.late:  # for a game that does not bring them in itself as the round starts
        bring_due(play)
    clear_smoke(play)
    look_around(play.fight)
    judge(play)
