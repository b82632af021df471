"""One of two campaigns that differ only in a secret, and what its player is sent."""

from collections import Counter
from random import Random

from omnitable.analysis.odds.commands import AT_THE_TABLE, command_odds, odds_view
from omnitable.dice import random_draw
from omnitable.engine.errors import Refused
from omnitable.engine.play import SeededPlay
from omnitable.files.encounters.missions import set_up
from omnitable.server.live.subscriptions import Subscription, Subscriptions, Viewer, Wishes
from omnitable.table.play import driver
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Claim, Seat
from omnitable.table.secrecy.player_view import Forbidden, as_seen
from omnitable.table.storage.store import Store
from omnitable.table.views import transcript
from omnitable.table.views.completions import completions
from omnitable.table.views.previews import preview


def own_dice(monkeypatch):
    """Each creature has dice of its own, so that a hidden one's rolls do not shift the others'."""
    now = {"seed": 0}

    def roll(play, who, purpose, dice):
        rolls = play.__dict__.setdefault("rolls_by", Counter())
        rolls[who.id, purpose] += 1
        seed = f"{now['seed']} {who.id} {purpose} {rolls[who.id, purpose]}"
        return dice.roll(random_draw(Random(seed)))

    monkeypatch.setattr(SeededPlay, "roll", roll)
    monkeypatch.setattr(driver._TablePlay, "roll", roll)
    return now


class Table:
    """A campaign, and a player who has the whole party."""

    def __init__(self, encounter):
        self.campaign = Campaign.start(Store(), set_up(encounter), Random(1))
        fight = self.campaign.fight
        claims = tuple(Claim.on(each, fight) for each in fight.team(fight.scene.party))
        self._seat, self._screens = Seat("", "Sam", (), "seat", claims=claims), Subscriptions()
        self._socket = Subscription(None, Wishes(patches=True))

    @property
    def seat(self):
        return self._seat.at(self.campaign.fight)

    def view(self):
        return self._screens.views.now(self.campaign, self.seat).model_dump(exclude={"id"})

    def pushed(self):
        """The very text of the patch that brings the player's view up to date, if there is one."""
        self._socket.stale = {"view"}
        news = self._socket.news(Viewer(None, self._screens, self.campaign, self.seat))
        return [each.replace(self.campaign.record.id, "") for each in news]

    def newcomers_view(self, name):
        """What a seat that is made now is sent, and the whole of its log."""
        seat = self.seat._replace(id=name)
        view = self._screens.views.now(self.campaign, seat).model_dump(exclude={"id"})
        return view, transcript.as_text(self.campaign.log_of(seat))

    def answers(self, line):
        """All that the player can learn by asking about a line."""
        fight, seat = self.campaign.fight, self.seat
        return [
            outcome(preview, fight, line, seat),
            completions(self.campaign, line[: line.rfind(" ") + 1], seat),
        ]

    def odds(self, line):
        seen = as_seen(self.campaign.fight, self.seat)
        return outcome(lambda: odds_view(command_odds(seen, [line], AT_THE_TABLE)))

    def play(self, line):
        mine = line.partition(":")[0] in self.seat.combatants
        return outcome(self.campaign.play, line, None, self.seat if mine else None)


def outcome(ask, *arguments):
    try:
        return ask(*arguments)
    except (Refused, Forbidden) as refusal:
        return repr(refusal)
