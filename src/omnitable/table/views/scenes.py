"""A campaign's scenes, as the GM's list shows them."""

from weakref import WeakKeyDictionary

from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Choice, Shown
from omnitable.files.maps.map_table import MapTable, table_of
from omnitable.table.play.campaign import Campaign
from omnitable.table.scenes.state import NO_SCENE, members
from omnitable.table.seats import summoner


class SceneSummary(Shown):
    """It holds nothing that a shot or a step changes, so that the list is seldom sent again."""

    id: str
    name: str
    briefing: str
    backdrop: str | None  # the id of a picture
    sound: str | None  # the name of the one that loops there
    has_map: bool
    fog: bool
    party: list[Choice]  # who of it is there, by id and name
    others: int  # how many creatures there are on other teams
    entered: bool
    fighting: bool  # a fight is on, or one starts when it is first entered


class ScenesView(Shown):
    scenes: list[SceneSummary] = []  # in the order in which they were added
    on_table: str | None = None
    waiting: list[Choice] = []  # those of the party who have yet to enter any scene


class Spot(Shown):
    team: str
    at: str


class Sketch(Shown):
    map: MapTable | None
    party: str  # its team
    combatants: dict[str, Spot]


# By the digest of a scene that is off the table, so that a command reads none of those.
_summaries = WeakKeyDictionary[Campaign, dict[str, SceneSummary]]()


def scenes_view(campaign: Campaign) -> ScenesView:
    state, known = campaign.state, _summaries.get(campaign, {})
    _summaries[campaign] = stored = {
        kept.digest: known.get(kept.digest) or _summary(kept.read())
        for kept in state.scenes.values()
        if kept
    }
    here = _summary(state.fight)
    scenes = {id: stored[kept.digest] if kept else here for id, kept in state.scenes.items()}
    nowhere = scenes.pop(NO_SCENE, None)
    return ScenesView.model_construct(
        scenes=list(scenes.values()),
        on_table=state.fight.id or None,
        waiting=nowhere.party if nowhere else [],
    )


def sketch(fight: AnyFight) -> Sketch:
    everyone = people(fight).values()
    return Sketch(
        map=table_of(fight.board) if fight.board else None,
        party=fight.scene.party,
        combatants={each.id: Spot(team=each.team, at=str(each.at)) for each in everyone if each.at},
    )


def _summary(fight: AnyFight) -> SceneSummary:
    scene, entered = fight.scene, fight.known.entered
    party = [each for each in members(fight) if not summoner(fight, each)]
    return SceneSummary(
        id=fight.id,
        name=scene.name,
        briefing=scene.briefing,
        backdrop=scene.backdrop or None,
        sound=scene.sound_name or None,
        has_map=fight.board is not None,
        fog=fight.secrecy.fog,
        party=[Choice(value=each.id, label=each.name) for each in party],
        others=len(people(fight)) - len(fight.team(scene.party)),
        entered=entered,
        fighting=not fight.exploring or (scene.opens_fighting and not entered),
    )
