"""A bot moves on from a command that did nothing."""

import asyncio

from support import fifth

from omnitable.engine.commands.command import understand
from omnitable.engine.commands.lines import parse_line
from omnitable.server.live.autopilot import play_bots


def test_a_bot_does_not_repeat_a_command_that_did_nothing(monkeypatch):
    stage = fifth.on_map("A1", "E1")

    def ideas(rules, fight, me):
        return [understand(fight, parse_line("a: move B1"))]

    # As when the squad's chart shows a way that is not there.
    monkeypatch.setattr("omnitable.table.secrecy.blocked_moves._obstacle", lambda *_: (0, None))
    monkeypatch.setattr(type(stage.fight.rules), "ideas", ideas)
    stage.play("gm: fog on").campaign.amend(bots=["a"], bot_pace=0)
    asyncio.run(play_bots(stage.campaign, lambda: True, lambda: None))
    assert stage.log[-3:] == ["The fog of war comes down.", "A finds the way shut.", "B’s turn."]
