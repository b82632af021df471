"""Opens all of an imported campaign, so that a fault shows before anyone relies on it."""

import json
import re
from datetime import datetime
from hashlib import sha256
from random import Random

from pydantic import TypeAdapter

from omnitable.engine.content.active_packs import using_packs
from omnitable.files.documents import require_plain
from omnitable.files.pictures.portraits import portrait_from
from omnitable.files.progress import report, reported
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import ruleset
from omnitable.table.archives.exports import OWN
from omnitable.table.characters.store import CharacterStore
from omnitable.table.party.character_views import character_view
from omnitable.table.party.party_views import party_view
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.evenings import Evenings
from omnitable.table.play.handouts import Handouts
from omnitable.table.play.seating import Seating
from omnitable.table.play.standing_answers import StandingAnswers
from omnitable.table.prep.homebrew import MOST_PACKS, homebrew_of
from omnitable.table.scenes.saving import load_state
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Record, Store
from omnitable.table.story.awaited import awaited
from omnitable.table.story.called_checks import CalledChecks
from omnitable.table.story.notes import Notes
from omnitable.table.story.posts.stored import Posts
from omnitable.table.story.reading.unread import READ_MARKS
from omnitable.table.story.stream import Position
from omnitable.table.views.campaign import campaign_view, summary
from omnitable.table.views.standing_answers import standing_views


def digest_of(part: str) -> str:
    return sha256(part.encode()).hexdigest()[:24]


def inspect_campaign(store: Store) -> None:
    """Raises whatever opening it raises."""
    [(id, text)] = store.read("SELECT id, record FROM campaigns")
    require_plain(json.loads(text))
    record = TypeAdapter(Record).validate_json(text, strict=True)
    _require(id == record.id and re.fullmatch("[0-9a-f]{12}", id), "its id is not one")
    for time in filter(None, (record.turn_began, record.last_told)):
        _require(datetime.fromisoformat(time).tzinfo, "a time has no zone")
    datetime.fromisoformat(record.played)
    ruleset(record.rules)
    for table, column in OWN.items():
        excused = "kind = 'packs' AND campaign = ''" if table == "shelves" else "0"
        strays = store.read(f"SELECT 1 FROM {table} WHERE {column} != ? AND NOT ({excused})", id)
        _require(not strays, f"it has {table} that are not its own")
    for (digest,) in store.read("SELECT digest FROM parts"):
        _require(digest == digest_of(store.part(digest)), "a part does not match its digest")
    for (document,) in store.read("SELECT document FROM shelves"):
        require_plain(dict(json.loads(document)))
    packs = store.read("SELECT 1 FROM shelves WHERE kind = 'packs'")
    _require(len(packs) <= MOST_PACKS, f"it has more than {MOST_PACKS} packs")
    homebrew = homebrew_of(store)
    _require(not homebrew.unreadable(), "a pack cannot be read")
    for pack in homebrew.all():
        _require(re.fullmatch("pack-[0-9a-f]{12}", pack.id), "a pack’s id is not one")
    with using_packs(homebrew.catalogue):
        campaign = Campaign(store, record, Random(0))
        _inspect_steps(store, campaign)
        _inspect_views(store, campaign)
        _inspect_story(store, campaign)
        _inspect_characters(store)


def _inspect_steps(store: Store, campaign: Campaign) -> None:
    record, snapshots = campaign.record, Snapshots(campaign.rules, store.part)
    numbers = {number for (number,) in store.read("SELECT number FROM steps")}
    _require(max(numbers) <= record.version and {*record.redo} <= numbers, "a step is missing")
    opened: set[tuple[str, str]] = set()  # most scenes are the same from step to step
    for number in reported("Checking its history", sorted(numbers), len(numbers)):
        step = store.step(record.id, number)
        _require(step.back is None or step.back in numbers, "a step is missing")
        _require((step.back or 0) < number, "its steps are out of order")
        _require(step.lines[0], "a step has no line")
        state = load_state(snapshots, step.state)
        _require({state.fight.id, state.followed} <= state.scenes.keys(), "a scene is missing")
        for id, kept in state.scenes.items():
            if not kept or (id, kept.digest) not in opened:
                _require(state.scene(id).id == id, "a scene is out of place")
                opened.add((id, kept.digest if kept else ""))


def _inspect_views(store: Store, campaign: Campaign) -> None:
    report("Checking its log")
    id = campaign.record.id
    summary(campaign.record, campaign)
    seats = [each._replace(borrowed=True) for each in Seating(store, campaign).all()]
    for each in seats:
        campaign.log_of(each, latest=1)
    campaign.log(secrets=False)
    for seat in (None, *seats[:1]):
        (view := campaign_view(campaign, seat, latest=None)).model_dump_json()
        party_view(store, campaign, seat, view.combatants)
    CalledChecks(store, campaign).seen_by(None)
    awaited(store, campaign)
    Evenings(store, id).all()
    list(standing_views(StandingAnswers(store, campaign), campaign.fight, None))
    Notes(store, id).seen_by(None)
    Handouts(store, id).seen_by(None)


def _inspect_story(store: Store, campaign: Campaign) -> None:
    posts = Posts(store, campaign.record.id).after(None, 0)
    _require([each.number for each in posts] == [*range(1, len(posts) + 1)], "a post is missing")
    for mark in Documents(store, READ_MARKS, campaign.record.id).all().values():
        TypeAdapter(Position).validate_python(mark)


def _inspect_characters(store: Store) -> None:
    characters = CharacterStore(store)
    owners = {id for (id,) in store.read("SELECT character FROM revisions")}
    _require(owners == set(characters.ids()), "a character is missing")
    for id in owners:
        saved = characters.find(id)
        assert saved
        _require(re.fullmatch("character-[0-9a-f]{12}", id), "a character’s id is not one")
        datetime.fromisoformat(saved.changed)
        character_view(saved).model_dump_json()
    for (digest,) in store.read("SELECT DISTINCT portrait FROM revisions WHERE portrait != ''"):
        portrait = store.part(digest)
        _require(portrait.startswith("data:image/webp;base64,"), "a portrait is not one")
        portrait_from(portrait)


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
