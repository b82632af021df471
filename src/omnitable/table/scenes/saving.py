"""A campaign's state as JSON, and back.

The list of scenes is a part, as is each scene off the table, so a step does not grow with them.
"""

from functools import lru_cache, partial

from omnitable.files.snapshots import Json, Snapshots
from omnitable.table.characters.store import is_character
from omnitable.table.scenes.stash import NOTHING, dump_goods, load_goods
from omnitable.table.scenes.state import CampaignState, Kept


def dump_state(snapshots: Snapshots, state: CampaignState) -> Json:
    scenes = state.scenes.items()
    digests = tuple(each and (each.digest or snapshots.keep(each.read())) for _, each in scenes)
    return {
        "fight": snapshots.dump(state.fight),
        "scenes": snapshots.keep_part(_scene_list(tuple(state.scenes), digests), list),
        "peopled": [id for id, each in scenes if each and each.peopled],
        "followed": state.followed,
        "stash": None if state.stash == NOTHING else snapshots.keep_part(state.stash, dump_goods),
        "bench": [snapshots.dump_creature(each) for each in state.bench.values()],
        "party_order": state.party_order,
        "played": _played(state),
    }


def load_state(snapshots: Snapshots, data: Json) -> CampaignState:
    scenes = {
        id: digest and Kept(partial(snapshots.fetch, digest), id in data["peopled"], digest)
        for id, digest in zip(*snapshots.fetch_part(data["scenes"], tuple), strict=True)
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


@lru_cache(maxsize=64)
def _scene_list(ids: tuple[str, ...], digests: tuple[str | None, ...]) -> tuple[object, object]:
    """The same object while it is unchanged, so that its digest is not worked out again."""
    return ids, digests


def _played(state: CampaignState) -> list[str]:
    """The roster's characters that are or have been in the campaign. It reads no old scene."""
    changed = (each.read() for each in state.scenes.values() if each and not each.digest)
    entered = [each for each in (state.fight, *changed) if each.known.entered]
    present = [*state.bench.values(), *(c for each in entered for c in each.creatures.values())]
    return sorted({*state.played, *filter(is_character, (each.sheet.id for each in present))})
