"""With no map: the distances and cover that are remembered, and the blanks that change them."""

from msgspec.structs import replace

from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.stating import apart_from
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.log_entries import Choice, as_choices
from omnitable.table.view_models.actions import Blank
from omnitable.table.view_models.scene import StatedView

_RANGE, _COVER = "range={}", "cover={}"


def stated_views(fight: AnyFight) -> list[StatedView]:
    return [
        StatedView(
            who=who,
            target=target,
            range=squares,
            distance=None if squares is None else fight.rules.length(squares),
            cover=None if level is None else _cover_name(fight, level),
        )
        for who, target, squares, level in fight.stated
    ]


def cover_choices(fight: AnyFight) -> list[Choice]:
    levels = range(len(fight.rules.covers) + 1)
    named = {_cover_name(fight, level): level for level in levels}  # two may share a name
    return [Choice(value=str(level), label=name) for name, level in named.items()]


def by_description(
    fight: AnyFight, me: AnyCreature, offer: Offer, blanks: list[Blank]
) -> list[Blank]:
    """An offer's own blanks, and those that say what a map would have shown."""
    if offer.verb.destination:
        return [*blanks, *_direction(fight, me)]
    if not (offer.verb.described and offer.targets):
        return blanks
    mine = [each for each in fight.stated if each.who == me.id]
    aimed, usual = offer.group in ("attack", "power"), []
    # Anything else is taken to be within reach, until a distance is remembered.
    if aimed or any(each.range is not None for each in mine):
        usual.append(Blank(kind="number", label="Range", template=_RANGE, least=0))
    if aimed:
        covers = [Choice(value="", label="As it stands"), *cover_choices(fight)]
        usual.append(Blank(kind="choice", label="Cover", template=_COVER, choices=covers))
    asked = {each.template for each in blanks}  # a game may ask for either in its own way
    blanks = [*blanks, *(each for each in usual if each.template not in asked)]
    remembered = {
        _RANGE: {each.target: str(each.range) for each in mine if each.range is not None},
        _COVER: {e.target: _cover_name(fight, e.cover) for e in mine if e.cover is not None},
    }
    return [
        each.model_copy(update={"remembered": remembered.get(each.template)}) for each in blanks
    ]


def opens_if_restated(fight: AnyFight, me: AnyCreature, offer: Offer, blanks: list[Blank]) -> bool:
    """A button that was shut could not be used to state another range."""
    asked = {each.template for each in blanks}
    nearest = {key: n for key, n in (("range", 1), ("cover", 0)) if f"{key}={{}}" in asked}
    if offer.pointless or not (fight.stated and offer.targets and nearest):
        return False
    commands = (offer.command(me, each) for each in offer.targets.find())
    return any(
        not replace(c, arguments={**c.arguments, **nearest}).refusal(fight) for c in commands
    )


def _direction(fight: AnyFight, me: AnyCreature) -> list[Blank]:
    """Its empty value is what a plain move does."""
    present = [c for c in fight.creatures.values() if c is not me and fight.rules.takes_room(c)]
    present.sort(key=lambda each: each.team == me.team)
    teams = [each.team for each in present if each.team != me.team]
    whom = {each.id: each.name for each in present}
    whom |= {
        team: f"all of {fight.team_name(team)}"
        for team in teams
        if teams.count(team) > 1 and team not in fight.creatures
    }
    if not whom:
        return []
    choices = {f"toward={id}": f"Toward {name}" for id, name in whom.items()}
    choices |= {f"away={id}": f"Away from {name}" for id, name in whom.items()}
    if nearest := apart_from(fight, me):
        choices = {"": choices.pop(f"toward={nearest[0].id}"), **choices, "sideways": "Sideways"}
    else:
        choices = {"": "Any", **choices}
    listed = as_choices(choices)
    return [Blank(kind="choice", label="Direction", template="{}", choices=listed, remembered={})]


def _cover_name(fight: AnyFight, level: int) -> str:
    return fight.rules.covers[level - 1] if level else "No cover"
