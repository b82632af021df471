"""A campaign's state as JSON, and back. A scene that is off the table is only named in it."""

from functools import partial

from omnitable.files.snapshots import Json, Snapshots
from omnitable.table.characters.store import is_character
from omnitable.table.scenes.stash import NOTHING, dump_goods, load_goods
from omnitable.table.scenes.state import CampaignState, Kept


def dump_state(snapshots: Snapshots, state: CampaignState) -> Json:
    scenes = state.scenes.items()
    sheets = (each.sheet.id for each in (*state.fight.creatures.values(), *state.bench.values()))
    return {
        "fight": snapshots.dump(state.fight),
        "scenes": {
            id: each and (each.digest or snapshots.keep(each.read())) for id, each in scenes
        },
        "peopled": [id for id, each in scenes if each and each.peopled],
        "followed": state.followed,
        "stash": None if state.stash == NOTHING else snapshots.keep_part(state.stash, dump_goods),
        "bench": [snapshots.dump_creature(each) for each in state.bench.values()],
        "party_order": state.party_order,
        "played": sorted({*state.played, *filter(is_character, sheets)}),
    }


def load_state(snapshots: Snapshots, data: Json) -> CampaignState:
    scenes = {
        id: digest and Kept(partial(snapshots.fetch, digest), id in data["peopled"], digest)
        for id, digest in data["scenes"].items()
    }
    fight, stash = snapshots.load(data["fight"]), data.get("stash")
    return CampaignState(
        fight,
        scenes,
        data["followed"],
        {each["id"]: snapshots.load_creature(each) for each in data["bench"]},
        tuple(data["party_order"]),
        played=tuple(data["played"]),
        stash=snapshots.fetch_part(stash, partial(load_goods, fight.rules)) if stash else NOTHING,
    )
