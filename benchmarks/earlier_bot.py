"""The bot of an earlier commit, as a player in today's fights.

It thinks in a process of its own, which runs this file on that commit's source. It is sent each
fight as a snapshot, and answers with the lines that it would play.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from subprocess import PIPE, Popen
from typing import Any

from omnitable.analysis.bots import Player, bot
from omnitable.engine.commands.command import Command, understand
from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.play import SeededPlay
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import ruleset


@contextmanager
def earlier_bot(source: dict[str, str], rules: AnyRuleset) -> Iterator[Player]:
    snapshots = Snapshots(rules, str)
    command = [sys.executable, "-P", __file__, rules.id]
    with Popen(command, stdin=PIPE, stdout=PIPE, env=source, text=True) as process:

        def player(fight: AnyFight, me: AnyCreature, rng: Random) -> Iterator[Command]:
            assert process.stdout
            question = snapshots.dump(fight), snapshots.unsaved, me.id
            print(json.dumps(question), file=process.stdin, flush=True)
            snapshots.unsaved.clear()
            for text, leads_on in json.loads(process.stdout.readline()):
                line = parse_line(text)
                assert isinstance(line, Line)
                idea = understand(fight, line)
                idea.leads_on = leads_on
                yield idea
            raise AssertionError(f"Today's rules refuse the earlier bot's {text}.")

        yield player


class _FromLater(Snapshots):
    def _fetch_sheet(self, digest: str) -> Any:
        """Sheets have gained keys since."""
        return self._fetch(digest, partial(self._rules.sheet_model.model_validate, extra="ignore"))


def _answer(rules: AnyRuleset) -> None:
    parts: dict[str, str] = {}
    snapshots = _FromLater(rules, parts.__getitem__)
    for question in sys.stdin:
        snapshot, new_parts, who = json.loads(question)
        parts |= new_parts
        fight = snapshots.load(snapshot)
        print(json.dumps([*_lines(fight, fight.creatures[who])]), flush=True)


def _lines(fight: AnyFight, me: AnyCreature) -> Iterator[tuple[str, bool]]:
    """Its first legal idea, and any that this leads on to."""
    for idea in bot(fight, me):
        if not idea.refusal(fight):
            yield str(idea), idea.leads_on
            if not idea.leads_on:
                return
            idea.perform(SeededPlay(fight, Random(0)))


if __name__ == "__main__":
    _answer(ruleset(sys.argv[1]))
