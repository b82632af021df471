"""What a line would cost and meet, found by planning it and going no further."""

from msgspec.structs import replace

from omnitable.engine.commands.command import understand
from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.commands.verbs import Plan
from omnitable.engine.errors import Refused
from omnitable.engine.log.facts import step
from omnitable.engine.play import one_off
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Sum
from omnitable.table.seats import Seat
from omnitable.table.secrecy.blocked_moves import planned_way
from omnitable.table.secrecy.player_view import as_seen, require_permission, veils_anyone
from omnitable.table.view_models.actions import LineOfFire, Preview


def preview(fight: AnyFight, text: str, seat: Seat | None = None) -> Preview:
    try:
        line = parse_line(text)
        if not isinstance(line, Line):
            return Preview()
        require_permission(fight, line, seat)
        fight = as_seen(fight, seat)
        command = understand(fight, line)
        plan = (seat is None and planned_way(fight, command)) or command.plan(fight)
    except Refused as refusal:
        return Preview(reason=str(refusal))
    me = command.me
    start = [me.at] if me and me.at and plan.path else []
    sums = _forecast(me, plan)
    if veils_anyone(fight, seat):
        # Only an attack's first roll is sure to be the player's own: a power's may be a save.
        sums = sums[: command.verb.name == fight.rules.roles.attack and plan.target is not None]
    return Preview(
        cost=fight.rules.price(plan.cost),
        path=[str(square) for square in (*start, *plan.path)],
        area=[str(square) for square in plan.area],
        caught=[each.id for each in plan.caught],
        line=_line_of_fire(fight, me, plan),
        working=[step(each) for each in sums],
    )


def _forecast(me: AnyCreature | None, plan: Plan) -> list[Sum]:
    sums = list(plan.forecast()) if plan.forecast else []
    for bonus in one_off(me) if me and sums else ():
        sums[0] = replace(
            sums[0], total=sums[0].total + bonus.amount, terms=[*sums[0].terms, bonus]
        )
    return sums


def _line_of_fire(fight: AnyFight, me: AnyCreature | None, plan: Plan) -> LineOfFire | None:
    line, target = plan.line, plan.target
    if not (line and fight.board and me and me.at and target and target.at):
        return None
    ends = me.at, target.at, me.sheet.size, target.sheet.size
    as_mapped = line.cover == fight.board.line(*ends).cover  # a rule may have set it aside
    cover_at = fight.board.cover_at(*ends) if as_mapped else None
    return LineOfFire(
        start=str(me.at),
        end=str(target.at),
        cover_at=str(cover_at) if cover_at else None,
        cover=fight.rules.covers[line.cover - 1] if line.cover else None,
    )
