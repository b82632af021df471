"""What a player may do with characters of their own."""

from collections.abc import Iterator

from omnitable.engine.content.forms import Field, Section
from omnitable.engine.errors import Refused
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.files.sheets.editor import creator_of
from omnitable.table.characters.store import Saved
from omnitable.table.party.character_views import CharacterView
from omnitable.table.party.roster import Roster
from omnitable.table.play.campaign import Campaign
from omnitable.table.scenes.party import everyone, played_as
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import Forbidden

MOST_CHARACTERS = 20
_REWARDS = ("level", "levelling", "credits", "budget", "template")  # the keys of their fields
_FOUND_IN_PLAY = "Once in the party, weapons and supplies come from the stash, loot or the GM."
_IN_EVERY_GAME = ("notes", "portrait")


def require_keeper(seat: Seat | None, character: str) -> None:
    if seat and character not in seat.characters:
        raise Forbidden("That character is not yours.")


def new_character(roster: Roster, campaign: Campaign, seat: Seat, at_random: bool) -> Saved:
    """It starts at the level of the lowest character in the party."""
    require_room_for_one(roster, seat)
    party = [each.creature for each in everyone(campaign.state).values()]
    level = min(filter(None, (getattr(each.sheet, "level", None) for each in party)), default=None)
    if at_random:
        return roster.create_at_random(campaign.rules, level or 1)
    return roster.create(campaign.rules, level)


def require_room_for_one(roster: Roster, seat: Seat) -> None:
    if sum(not each.deleted for each in roster.all(seat.characters)) >= MOST_CHARACTERS:
        raise Refused(f"A seat keeps {MOST_CHARACTERS} characters at most. Delete one first.")


def require_entry(roster: Roster, campaign: Campaign, seat: Seat, saved: Saved) -> None:
    """A player can join at any time, but cannot change a sheet in the middle of a fight."""
    party = (each.creature for each in everyone(campaign.state).values())
    if campaign.pause and campaign.on_table(campaign.scene_for(seat)):
        raise Refused("The table is waiting for an answer. Try again in a moment.")
    if found := played_as(campaign.state, saved):
        if not found.place.exploring:
            raise Refused(
                "A new sheet has to wait until the fight ends, unless the GM brings it in."
            )
    elif any(seat.keeps(each) and campaign.rules.stands(each) for each in party):
        raise Refused("You have a character in the party. Ask the GM to bring in another.")
    elif roster.has_played(saved, campaign.record.id):
        # It would come back unhurt, even from the dead.
        raise Refused(
            f"{saved.character.name} has left the party. Only the GM can bring them back."
        )


class PlayerAccess:
    """A player's hold on one character. In the party, what it gains is the GM's to give."""

    def __init__(self, saved: Saved, campaign: Campaign, granted: str) -> None:
        self._character, self.granted = saved.character, granted
        self.stands_in = saved.stand_in is not None
        self._squad = catalogue_of(saved.character.rules).squad
        rules, in_party = campaign.rules, played_as(campaign.state, saved)
        # With no shop to pay, a player could pick things here and hand them on without end.
        shop = creator_of(rules).credits(saved.character.choices) is not None
        self._gear = (*rules.stock, *["weapons"] * (not shop)) if in_party else ()
        self._locked = (*_REWARDS, *self._gear) if in_party else ()

    def require_edit(self, key: str, value: str, step: str = "") -> None:
        """A player may edit the fields that their builder shows them, and nothing else."""
        if _head(key) in self._gear:
            raise Forbidden(_FOUND_IN_PLAY)
        if _head(key) in self._locked:
            raise Forbidden("Levels, credits and points to buy with are the GM’s to give.")
        if key not in _IN_EVERY_GAME and _head(key) not in self._offered(step):
            raise Forbidden("That is not one of your choices. Only the GM can set it.")
        # Starting from an enemy's sheet would be a way to read it.
        if key == "template" and value not in self._squad:
            raise Refused("Choose one of the ready-made characters.")

    def require_revision(self, other: Saved | None) -> None:
        """Undo and redo pass over the GM's edits too."""
        if other is None:
            return
        creator = creator_of(self._character.rules)
        now, then = self._character.choices, other.character.choices
        changed = {key for key in now | then if now.get(key) != then.get(key)}
        if self._locked and changed & {*creator.earned}:
            raise Refused("That would change its level or credits, which are the GM’s to give.")
        if any(_in_any_order(now.get(key)) != _in_any_order(then.get(key)) for key in self._gear):
            raise Refused(f"That would change its gear. {_FOUND_IN_PLAY}")
        if changed & {*creator.gm_only}:
            raise Refused("That would change what the GM has set.")

    def shown(self, view: CharacterView) -> CharacterView:
        hidden = {*self._locked} - {*self._gear}
        fields = [self._shown(f) for f in view.fields if f.value or f.key not in hidden]
        level = None if self._locked else view.level
        own = {"fields": fields, "level": level, "granted": self.granted}
        return view.model_copy(update=own | {"sections": list(map(_read_only, view.sections))})

    def _offered(self, likeliest: str) -> Iterator[str]:
        creator = creator_of(self._character.rules)
        for step in sorted(creator.steps, key=lambda step: step != likeliest):
            yield from (_head(each.key) for each in creator.fields(self._character.choices, step))

    def _shown(self, field: Field) -> Field:
        if field.key in self._locked:
            chosen = ", ".join(each.label for each in field.picks if each.chosen)
            status = " · ".join(filter(None, [field.value, field.status]))
            help = f"{chosen}. {_FOUND_IN_PLAY}" if chosen and field.key in self._gear else ""
            return Field(key=field.key, kind="actions", label=field.label, status=status, help=help)
        if field.key == "template":
            picks = [pick for pick in field.picks if pick.value in self._squad]
            return field.model_copy(update={"picks": picks})
        return field


def _read_only(section: Section) -> Section:
    figures = [each.model_copy(update={"override": None}) for each in section.figures]
    return section.model_copy(update={"figures": figures})


def _in_any_order(choice: object) -> object:
    """The order of its weapons says only which is in hand."""
    return sorted(map(str, choice)) if isinstance(choice, list) else choice


def _head(key: str) -> str:
    """The choice that a key such as `scores.str` is a part of."""
    return key.partition(".")[0]
