"""`omnitable play`."""

import json
import sys
from pathlib import Path
from random import Random

from omnitable.cli.output import complain
from omnitable.cli.packs import encounter_at
from omnitable.files.documents import LARGEST_FILE, decode, read_text
from omnitable.table.play.campaign import Campaign
from omnitable.table.scripts import play_script, report
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view


def play_encounter(
    encounter: str, script: Path | None, rng: Random, keep_going: bool, as_json: bool
) -> int:
    """The exit status: 1 if the rules refused a line of a script."""
    campaign = Campaign.start(Store(), encounter_at(encounter), rng)
    if script is None and sys.stdin.isatty():
        if not as_json:
            from omnitable.cli.prompt import play_at_prompt

            play_at_prompt(campaign)
            return 0
        text = ""
    else:
        text = read_text(script) if script else decode(sys.stdin.buffer.read(LARGEST_FILE + 1))
    refused = play_script(campaign, text, keep_going)
    if as_json:
        print(json.dumps(report(campaign) | {"refused": [each.model_dump() for each in refused]}))
    else:
        from omnitable.cli.drawing import Screen

        screen, view = Screen(), campaign_view(campaign, latest=None)
        screen.log(view.log)
        screen.fight(view)
    for each in refused:
        complain(f"{script or 'Input'}, line {each.line}: {each.reason}")
    return 1 if refused else 0
