"""Playing many lines with nobody there to answer."""

from typing import Any

from omnitable.engine.commands.command import speaker
from omnitable.engine.commands.lines import Line, parse_line, without_comment
from omnitable.engine.errors import Refused
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.driver import ANSWERS
from omnitable.table.view_models.actions import Refusal
from omnitable.table.views.campaign import campaign_view

_REPORTED = {
    *("name", "rules", "scene", "phase", "fight", "round", "over", "winner"),
    *("active", "order", "combatants", "objects", "stated", "log"),
}


def play_script(campaign: Campaign, script: str, keep_going: bool = False) -> list[Refusal]:
    """A reaction that the next line does not answer, or that is open at the end, is passed."""
    refused = []
    for number, text in enumerate(script.splitlines(), 1):
        if not without_comment(text):
            continue
        try:
            _pass_until(campaign, _answerer(campaign, text))
            campaign.play(text)
        except Refused as refusal:
            refused.append(Refusal(line=number, reason=str(refusal)))
            if not keep_going:
                break
    _pass_until(campaign, None)
    return refused


def report(campaign: Campaign) -> dict[str, Any]:
    """Where a script has left the fight."""
    return campaign_view(campaign, latest=None).model_dump(mode="json", include=_REPORTED)


def _answerer(campaign: Campaign, text: str) -> str | None:
    line = parse_line(text)
    who = speaker(campaign.fight, line) if isinstance(line, Line) and line.verb in ANSWERS else None
    return who.id if who else None


def _pass_until(campaign: Campaign, answerer: str | None) -> None:
    while campaign.pause and campaign.pause.question.who != answerer:
        campaign.play(f"{campaign.pause.question.who}: pass")
