"""The routes of the roster."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, Field

from omnitable import dice
from omnitable.engine.content.models import Name, Options
from omnitable.engine.content.options import changed_options
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.engine.text.names import as_id
from omnitable.files.characters import LONGEST_NOTES
from omnitable.files.documents import LARGEST_FILE
from omnitable.files.games import playable_games
from omnitable.files.sheets.editor import creator_of
from omnitable.rulesets import ruleset
from omnitable.server.http.access import (
    GM_ONLY,
    NO_WATCHERS,
    Caller,
    TheHost,
    TheRoster,
    TryKey,
    open_campaign,
)
from omnitable.server.live.changes import Repeatable, TheViewer
from omnitable.server.live.socket import Subscriptions, TheSubscriptions
from omnitable.server.live.threads import in_thread
from omnitable.server.routes.campaigns import view_for
from omnitable.server.routes.party.portraits import draw_portrait, showing_portrait
from omnitable.server.routes.prep.games import File
from omnitable.table.characters.in_campaign import Standing, standing
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.characters.store import Saved
from omnitable.table.party import own_characters as own
from omnitable.table.party.character_options import as_played, campaign_options
from omnitable.table.party.character_views import (
    CharacterSummary,
    CharacterView,
    character_summary,
    character_view,
    level_field,
)
from omnitable.table.party.rewards import Rewards
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.free_rolls import free_roll
from omnitable.table.play.host import Host
from omnitable.table.play.seating import Seating
from omnitable.table.prep.missing_games import MissingGame, missing_games
from omnitable.table.scenes.party import played_as
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.view_models.campaign import CampaignSummary, CampaignView
from omnitable.table.views.campaign import summary

router = APIRouter(dependencies=NO_WATCHERS)


class NewCharacter(BaseModel, extra="forbid"):
    rules: Name
    random_level: int | None = None  # with a level, every choice is made at random


class Edit(Repeatable):
    """A field's key and its value. `notes` and `portrait` (a `data:` address) are in every game."""

    key: Annotated[str, Field(max_length=200)]
    value: Annotated[str, Field(max_length=LARGEST_FILE)]
    # Notes or belongings as the writer found them. What others have written since is then kept.
    base: Annotated[str, Field(max_length=LONGEST_NOTES)] | None = None


class Version(Shown):
    """As in the character's view, which is out of date if any of them differs."""

    revision: int
    changed: str
    granted: str
    campaign_options: dict[str, str] | None


class Deletion(BaseModel, extra="forbid"):
    deleted: bool


class RollRequest(BaseModel, extra="forbid"):
    figure: str
    label: str


class GameForCharacters(Shown):
    id: str
    name: str
    top_level: int | None  # where a whole character can be made at random


class RosterView(Shown):
    games: list[GameForCharacters]
    characters: list[CharacterSummary]
    missing: list[MissingGame]  # for the GM: the characters of these games are not listed


class Membership(Shown):
    campaign: CampaignSummary | None  # for the GM; a player has only the one
    character: CharacterSummary
    standing: Standing
    has_played: bool  # so only the GM can bring it back, if it is absent


class Exported(BaseModel):
    name: str
    text: str


async def _keeper_only(id: str, seat: Caller) -> None:
    own.require_keeper(seat, id)


KEEPER_ONLY = [Depends(_keeper_only)]


async def _keeping(
    id: str, seat: Caller, host: TheHost, roster: TheRoster
) -> own.PlayerAccess | None:
    own.require_keeper(seat, id)
    if seat is None:
        return None
    campaign = host.campaign(seat.campaign)
    granted = Rewards(host.store, campaign).advancing().get(id, "")
    saved = _in(host, campaign, roster.get(id, even_deleted=True))
    return own.PlayerAccess(saved, campaign, granted)


TheKeeping = Annotated[own.PlayerAccess | None, Depends(_keeping)]  # none for the GM


async def _options(id: str, seat: Caller, host: TheHost, roster: TheRoster) -> Options | None:
    own.require_keeper(seat, id)
    return campaign_options(host, roster.get(id, even_deleted=True), seat)


TheOptions = Annotated[Options | None, Depends(_options)]  # none if it is in no campaign


def _in(host: Host, campaign: Campaign, saved: Saved) -> Saved:
    return StandIns(host.store, campaign.record.id).linked(saved)


def _standing(campaign: Campaign, saved: Saved) -> Standing:
    found = played_as(campaign.state, saved)
    return standing(found.creature if found else None, saved)


def _show_picks(host: Host, screens: Subscriptions) -> None:
    """The party's page lists what each player has left to choose."""
    for id, watching in list(screens.watching.items()):
        if watching and host.holding(id) is host:
            screens.changed(host.campaign(id, even_deleted=True), "party")


async def _view(
    saved: Saved, step: str, keeping: own.PlayerAccess | None, options: Options | None
) -> CharacterView:
    # A step's list of choices can take half a second, since each of them is tried.
    view = await in_thread("characters", character_view, saved, step, options)
    return keeping.shown(view) if keeping else view


@router.get("/characters")
async def list_characters(roster: TheRoster, seat: Caller, host: TheHost) -> RosterView:
    """Every character that this key keeps, deleted ones too, the latest changed first."""
    games = []
    for rules in playable_games():
        level = rules.creator and level_field(rules.creator, rules.creator.blank())
        games.append(
            GameForCharacters(id=rules.id, name=rules.name, top_level=level and level.most)
        )
    kept = roster.all(seat.characters if seat else None)
    return RosterView(
        games=games,
        characters=[character_summary(each) for each in kept],
        missing=[] if seat else missing_games(host.store),
    )


@router.post("/characters")
async def create_character(
    new: NewCharacter, roster: TheRoster, seat: Caller, host: TheHost, screens: TheSubscriptions
) -> CharacterSummary:
    """A player's is their seat's to keep, and is of the party's level whatever they ask for."""
    if seat:
        campaign = host.campaign(seat.campaign)
        if new.rules != campaign.rules.id:
            raise Forbidden(f"Your campaign plays {campaign.rules.name}.")
        saved = own.new_character(roster, campaign, seat, at_random=new.random_level is not None)
        Seating(host.store, campaign).save(seat._replace(characters=(*seat.characters, saved.id)))
        screens.changed(campaign, "seats")
        return character_summary(saved)
    if new.random_level is None:
        return character_summary(roster.create(ruleset(new.rules)))
    return character_summary(roster.create_at_random(ruleset(new.rules), new.random_level))


@router.post("/character-files", dependencies=GM_ONLY)
async def import_character(file: File, roster: TheRoster) -> CharacterSummary:
    """Add a character from the text of a TOML or JSON file."""
    return character_summary(roster.import_file(file.name, file.text))


@router.get("/characters/{id}")
async def view_character(
    id: str, roster: TheRoster, keeping: TheKeeping, options: TheOptions, step: str = ""
) -> CharacterView:
    """Its sheet, and the fields of one step."""
    return await _view(roster.get(id), step, keeping, options)


@router.get("/characters/{id}/version")
async def character_version(
    id: str, roster: TheRoster, keeping: TheKeeping, options: TheOptions
) -> Version:
    """A quick way for an open page to learn that someone else has changed it."""
    saved = roster.get(id, even_deleted=True)  # the page that deletes it may still be asking
    granted = keeping.granted if keeping else ""
    return Version(
        revision=saved.revision,
        changed=saved.changed,
        granted=granted,
        campaign_options=None if options is None else changed_options(options),
    )


@router.patch("/characters/{id}", dependencies=KEEPER_ONLY)
async def set_character_deleted(id: str, shelving: Deletion, roster: TheRoster) -> CharacterSummary:
    """Put it aside, or bring it back. Nothing is erased."""
    return character_summary(roster.set_deleted(id, shelving.deleted))


@router.post("/characters/{id}/edits")
async def edit_character(
    id: str,
    edit: Edit,
    roster: TheRoster,
    keeping: TheKeeping,
    options: TheOptions,
    host: TheHost,
    screens: TheSubscriptions,
    step: str = "",
) -> CharacterView:
    """Change one field. The same `id` again is not applied again."""
    if edit.key == "portrait":
        await draw_portrait(edit.value)

    def change() -> list[str]:
        if keeping:
            keeping.require_edit(edit.key, edit.value, step)
            if keeping.stands_in:  # the GM's undo may have put it aside while its page was open
                roster.set_deleted(id, False)
        return roster.edit(id, edit.key, edit.value, edit.base)

    with showing_portrait(host, screens, id):
        dropped = roster.once(id, edit.id, change)
    _show_picks(host, screens)
    view = await _view(roster.get(id), step, keeping, options)
    return view.model_copy(update={"dropped": dropped})


@router.post("/characters/{id}/copies", dependencies=GM_ONLY)
async def duplicate_character(id: str, roster: TheRoster) -> CharacterSummary:
    return character_summary(roster.duplicate(id))


@router.post("/characters/{id}/rolls", dependencies=KEEPER_ONLY)
async def roll_for_character(
    id: str, rolling: RollRequest, roster: TheRoster, host: TheHost, options: TheOptions
) -> Entry:
    """Roll one of the throws of a figure on its sheet."""
    character = as_played(roster.get(id), options).character
    for section in creator_of(character.rules).review(character.choices).sections:
        for figure in section.figures:
            for throw in figure.throws:
                if (figure.key, throw.label) == (rolling.figure, rolling.label):
                    try:
                        return free_roll(throw.notation, (), host.dice(), character.name)
                    except dice.DiceError as error:
                        raise Refused(str(error)) from None
    raise Refused("That roll is no longer on the sheet.")


@router.post("/characters/{id}/{action}")
async def revise_character(
    id: str,
    action: Literal["undo", "redo", "finish"],
    roster: TheRoster,
    keeping: TheKeeping,
    options: TheOptions,
    host: TheHost,
    screens: TheSubscriptions,
    step: str = "",
    request: Annotated[str, Query(max_length=200)] = "",
) -> CharacterView:
    """Take back an edit, make it again, or make sensible choices for whatever is left.

    The same `request` again is not applied again.
    """

    def change() -> None:
        if keeping and action != "finish":
            keeping.require_revision(roster.revision(roster.get(id), -1 if action == "undo" else 1))
        getattr(roster, action)(id)

    with showing_portrait(host, screens, id):
        roster.once(id, request, change)
    _show_picks(host, screens)
    return await _view(roster.get(id), step, keeping, options)


@router.get("/characters/{id}/file", dependencies=KEEPER_ONLY)
async def export_character(
    id: str, roster: TheRoster, options: TheOptions, format: Literal["toml", "json"] = "toml"
) -> Exported:
    character = as_played(roster.get(id), options).character
    write = character.as_json if format == "json" else character.as_toml
    text = write(roster.carried_homebrew(character))
    return Exported(name=f"{as_id(character.name)[:70] or 'character'}.{format}", text=text)


@router.get("/memberships")
async def list_memberships(
    host: TheHost, roster: TheRoster, seat: Caller, campaign: str = "", character: str = ""
) -> list[Membership]:
    """Which characters are in which campaigns of their game, for one of either or for all."""
    if wanted := campaign or (seat and seat.campaign):
        campaigns = [open_campaign(wanted, host, seat)]
    else:
        campaigns = [each for _, each in host.campaigns() if each]
    if character:
        own.require_keeper(seat, character)
    characters = (
        [roster.get(character)] if character else roster.all(seat.characters if seat else None)
    )
    return [
        Membership(
            campaign=None if seat else summary(each.record, each),
            character=character_summary(saved),
            standing=_standing(each, _in(host, each, saved)),
            has_played=saved.id in each.state.played,
        )
        for each in campaigns
        for saved in characters
        if saved.character.rules is each.rules and not (saved.deleted or each.record.deleted)
    ]


@router.put("/campaigns/{id}/characters/{character}")
async def bring_character(
    character: str, roster: TheRoster, viewer: TheViewer, try_key: TryKey
) -> CampaignView:
    """Add it to the party. If it is there already, it takes its new sheet and keeps its wounds."""
    host, screens, campaign, seat = viewer
    own.require_keeper(seat, character)
    saved, rewards = _in(host, campaign, roster.get(character)), Rewards(host.store, campaign)
    with host.store.transaction():
        if _standing(campaign, saved) != "current":
            if seat:
                own.require_entry(roster, campaign, seat, saved)
            rewards.bring_in(saved)
        rewards.picked(character)
    screens.changed(campaign)
    return await view_for(try_key, campaign, screens)
