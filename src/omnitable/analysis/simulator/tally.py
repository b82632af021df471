"""Counts over many fights. Tallies add up in any order, and do not grow with their fights."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from omnitable.analysis import view_models
from omnitable.analysis.bots import BotPlay
from omnitable.analysis.simulator.draws import LULL, why_drawn
from omnitable.analysis.simulator.endings import in_words
from omnitable.analysis.simulator.fights import last_round, play_out
from omnitable.analysis.simulator.intervals import Interval, wilson
from omnitable.analysis.simulator.verdicts import is_drawn, verdict
from omnitable.engine.combat.waves import with_everyone
from omnitable.engine.state.aside import is_fleeing, is_object, people, taking_part
from omnitable.engine.state.events import Attacked, Damaged, TriggerFired
from omnitable.engine.state.fight import AnyFight, How
from omnitable.mechanics.bots.basics import points_left

NOBODY = "No creature"  # the row for damage that none caused
_HARMFUL = Attacked, Damaged


@dataclass(slots=True)
class Tally:
    endings: Counter[tuple[str | None, int]] = field(default_factory=Counter)  # winner and rounds
    examples: dict[tuple[str | None, int], int] = field(default_factory=dict)  # the first of each
    fates: Counter[tuple[str, str]] = field(default_factory=Counter)  # by creature and what befell
    draws: Counter[str] = field(default_factory=Counter)  # by why
    ways: Counter[tuple[bool, How]] = field(default_factory=Counter)  # by whether the party won
    fired: Counter[str] = field(default_factory=Counter)  # the fights in which each went off
    worst: tuple[bool, int, int, int] | None = None  # won, points left, rounds, the fight's number
    attack_rolls: int = 0

    @property
    def fights(self) -> int:
        return self.endings.total()

    def play(self, play: BotPlay, number: int) -> None:
        fight, fates = play.fight, self.fates
        rules, party = fight.rules, fight.scene.party
        last, commands = last_round(fight), play_out(play)
        lull = last - LULL
        for _ in commands:
            if fight.round > lull:
                break
        earlier = len(play.events)
        for _ in commands:
            pass
        self._count_damage(play)
        for id, each in people(fight).items():
            fates[id, "down"] += id in play.fallen
            fates[id, "dead"] += not rules.takes_turns(each)
            if each.aside and each.aside.in_this_fight:
                fates[id, each.aside.why] += 1
            elif is_fleeing(fight, each):  # the fight's end lets it get away
                fates[id, "fled"] += 1
        winner = fight.outcome.winner if fight.outcome else None
        left = sum(points_left(fight, each) for each in fight.team(party) if rules.conscious(each))
        if winner is None:
            self.draws[why_drawn(fight, play.events[earlier:])] += 1
        elif fight.outcome:
            self.ways[winner == party, fight.outcome.how] += 1
        if fight.triggers:
            fired = (each for each in play.events if isinstance(each, TriggerFired))
            self.fired.update({str(each.facts["trigger"]) for each in fired})
        # Time runs out as a round begins, and that round is never played.
        held = fight.outcome and fight.outcome.how == "held"
        rounds = fight.round - 1 if held else min(fight.round, last)
        ending, standing = (winner, rounds), (winner == party, left, rounds, number)
        self.endings[ending] += 1
        self.examples.setdefault(ending, number)
        self.worst = min(self.worst or standing, standing)

    def _count_damage(self, play: BotPlay) -> None:
        owner, fates = play.fight.rules.owner, self.fates
        for event in [each for each in play.events if isinstance(each, _HARMFUL)]:
            self.attack_rolls += type(event) is Attacked
            if event.harm and not (event.target.aside and is_object(event.target)):
                by = owner(event.who) if isinstance(event, Attacked) else event.by
                fates[owner(event.target), "taken"] += (points := event.harm.points)
                fates[by, "dealt"] += points

    def add(self, other: "Tally") -> None:
        self.endings.update(other.endings)
        self.fates.update(other.fates)
        self.draws.update(other.draws)
        self.ways.update(other.ways)
        self.fired.update(other.fired)
        self.attack_rolls += other.attack_rolls
        for ending, number in other.examples.items():
            self.examples[ending] = min(number, self.examples.get(ending, number))
        self.worst = min(filter(None, (self.worst, other.worst)), default=None)

    def report(
        self, fight: AnyFight, label: str = "", interval: Callable[[int, int], Interval] = wilson
    ) -> view_models.Report:
        fights, party, fight = self.fights, fight.scene.party, with_everyone(fight)
        wins = dict.fromkeys((each.team for each in taking_part(fight)), 0)
        rounds = Counter[int]()
        for (winner, length), times in self.endings.items():
            rounds[length] += times
            if winner:
                wins[winner] = wins.get(winner, 0) + times
        won, draws = wins.get(party, 0), self.draws.total()
        why = max(sorted(self.draws), key=self.draws.__getitem__, default=None)
        drawn = is_drawn(won, draws, fights)
        unlisted = (
            points
            for (id, what), points in self.fates.items()
            if what == "dealt" and id not in fight.creatures
        )
        commonest = max(self.endings, key=lambda each: (self.endings[each], -self.examples[each]))
        ways = sorted(self.ways, key=lambda way: (not way[0], -self.ways[way], way[1]))
        triggers = (t.title for t in fight.triggers.values() if t.armed or self.fired[t.title])
        assert self.worst
        return view_models.Report(
            label=label,
            fights=fights,
            wins=wins,
            draws=draws,
            mean_rounds=sum(length * times for length, times in rounds.items()) / fights,
            attack_rolls=self.attack_rolls,
            party=party,
            chance=won / fights,
            interval=interval(won, fights),
            verdict=f"Drawn: nobody won, because {why}." if drawn else verdict(won / fights),
            drawn=drawn,
            why_drawn=why,
            endings=[
                view_models.Ending(
                    how=how, won=ours, words=in_words(how, ours), fights=self.ways[ours, how]
                )
                for ours, how in ways
            ],
            triggers=[
                view_models.Firing(name=name, chance=self.fired[name] / fights)
                for name in dict.fromkeys(triggers)
            ],
            rounds=[view_models.Share(value=n, chance=rounds[n] / fights) for n in sorted(rounds)],
            creatures=[
                view_models.Fate(
                    id=id,
                    name=each.name,
                    team=each.team,
                    **{
                        key: self.fates[id, key] / fights
                        for key in ("down", "dead", "fled", "surrendered", "dealt", "taken")
                    },
                )
                for id, each in people(fight).items()
            ],
            dealt_by_nobody=sum(unlisted) / fights,
            typical=self.examples[commonest],
            worst=self.worst[-1],
        )
