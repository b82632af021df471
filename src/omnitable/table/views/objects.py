"""A scene's objects and the GM's notes, as a screen draws them."""

from omnitable.engine.combat.objects import body_of
from omnitable.engine.skills import skill_names
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.objects import SceneObject
from omnitable.engine.text.names import as_title
from omnitable.table.scenes.finds import as_goods
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import numbers_shown
from omnitable.table.view_models.creatures import BarView, ObjectView
from omnitable.table.view_models.gm import GmNotesView, PinView
from omnitable.table.views.creatures import veiled_view


def object_views(seen: AnyFight, seat: Seat | None) -> dict[str, ObjectView]:
    """`seen` is the fight as this key knows it, so the secrets are already out of its objects."""
    skills = {**seen.rules.abilities, **skill_names(seen)}
    return {
        id: ObjectView(
            name=each.name,
            state=each.state,
            at=str(each.square) if each.square else None,
            icon=each.icon,
            action=each.action,
            skill=skills.get(each.skill) or as_title(each.skill),
            health=_health(seen, each, seat),
            door=str(each.door) if each.door else None,
            hidden=each.hidden,
            check="" if seat else each.check,
            loot=as_goods(each.loot).in_words(seen.rules) if each.loot else [],
            note=each.note,
        )
        for id, each in seen.objects.items()
    }


def notes_view(fight: AnyFight) -> GmNotesView:
    notes = fight.notes
    here = fight.creatures.keys() - {each.creature.id for each in fight.late}
    return GmNotesView(
        scene=notes.scene,
        creatures={id: text for id, text in notes.creatures.items() if id in here},
        pins=[PinView(at=str(at), text=text) for at, text in notes.pins],
    )


def _health(seen: AnyFight, thing: SceneObject, seat: Seat | None) -> BarView | None:
    """It is as secret as an enemy's."""
    if not (body := body_of(seen, thing)):
        return None
    if (shown := numbers_shown(seen, body, seat)) != "all":
        return next(iter(veiled_view(seen, body, with_bars=shown == "bars").bars), None)
    key, label, look, _ = seen.rules.bars[-1]
    return BarView(key=key, label=label, look=look, now=body.values[key], most=body.maxima[key])
