"""Completions and previews of the GM's lines that reach beyond one scene."""

from collections.abc import Iterator

from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.commands.verbs import Parameter, Verb
from omnitable.engine.errors import Refused
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.questions import waiting_for
from omnitable.table.scenes.state import NO_SCENE, CampaignState
from omnitable.table.scenes.verbs import bring, campaign_verb_of, cut, declare, travellers
from omnitable.table.view_models.actions import Preview


def scene_preview(campaign: Campaign, text: str) -> Preview | None:
    """None for any other line. It is for the GM alone, since a refusal names scenes."""
    try:
        line = parse_line(text)
        if not (isinstance(line, Line) and (verb := campaign_verb_of(line))):
            return None
        if campaign.pause:
            raise Refused(waiting_for(campaign.pause.question))
        declare(campaign.state, verb, line)
    except Refused as refusal:
        return Preview(reason=str(refusal))
    return Preview()


def scene_values(
    state: CampaignState, verb: Verb, parameter: Parameter, begun: str
) -> Iterator[tuple[str, str]]:
    """Ids with their names. A scene is read from the store only if its id could be meant."""
    if parameter.name == "scene":
        for id in state.scenes:
            if (
                id != NO_SCENE
                and id.startswith(begun)
                and (verb is not cut or id != state.fight.id)
            ):
                yield id, state.scene(id).scene.name
    elif parameter.name == "who":
        party = [
            each for at, each in travellers(state) if verb is not bring or at is not state.fight
        ]
        *named, _ = begun.split(",")
        for each in [*state.bench.values(), *party] if verb is bring else party:
            if each.id not in named:
                yield ",".join([*named, each.id]), each.name
