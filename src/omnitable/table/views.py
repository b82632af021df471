"""A whole campaign as one key may see it."""

from omnitable.engine.gm import gm_offers
from omnitable.engine.gm_values import INITIATIVE
from omnitable.engine.goals import verdict
from omnitable.engine.log import Choice
from omnitable.engine.names import counted
from omnitable.engine.narration import sentence
from omnitable.engine.offers import offers_now
from omnitable.engine.options import rulings
from omnitable.engine.order import rest_of_round
from omnitable.engine.state import AnyCreature, AnyFight
from omnitable.engine.stock import recruits, with_new_homebrew
from omnitable.files.maps import plan_of
from omnitable.rulesets import can_load
from omnitable.table import shapes
from omnitable.table.campaign import Campaign
from omnitable.table.creature_views import card, creature_view, status_view, veiled_view
from omnitable.table.fog_views import explored_only
from omnitable.table.improvising_view import improvising_view
from omnitable.table.legend import legend
from omnitable.table.logs import LATEST_ENTRIES
from omnitable.table.offer_views import offer_view
from omnitable.table.seats import Seat
from omnitable.table.secret_views import fog_rows, in_sight, secrets_view
from omnitable.table.secrets import as_seen, numbers_shown
from omnitable.table.store import Record


def campaign_view(
    campaign: Campaign, seat: Seat | None = None, latest: int | None = LATEST_ENTRIES
) -> shapes.CampaignView:
    return for_seat(onlookers_view(campaign, seat), campaign, seat, latest)


def for_seat(
    view: shapes.CampaignView,
    campaign: Campaign,
    seat: Seat | None,
    latest: int | None = LATEST_ENTRIES,
) -> shapes.CampaignView:
    """An onlooker's view with this seat's log, and its offers or the question put to it."""
    view = view.model_copy(update={"log": campaign.log_of(seat, latest)})
    if campaign.pause:
        question = campaign.pause.question
        asked = seat is None or question.who in seat.combatants
        return view.model_copy(update={"question": question if asked else None})
    fight = as_seen(campaign.fight, seat)
    offers = {
        id: [offer_view(fight, fight.creatures[id], offer) for offer in found]
        for id, found in offers_now(fight, seat.combatants if seat else None).items()
    }
    return view.model_copy(update={"offers": offers})


def onlookers_view(campaign: Campaign, seat: Seat | None) -> shapes.CampaignView:
    """All but the log, offers and question. Seats that play only the party have the same one."""
    record, rules = campaign.record, campaign.rules
    fight = as_seen(campaign.fight, seat)
    asked = campaign.pause and fight.creatures.get(campaign.pause.question.who)
    return shapes.CampaignView(
        id=record.id,
        name=record.name,
        rules=rules.id,
        game=rules.name,
        version=0 if seat else record.version,  # a seat’s is counted by whoever sends it
        by_hand=record.by_hand,
        fight=fight_view(fight),
        round=fight.round,
        over=fight.outcome is not None,
        active=[each.id for each in rules.active(fight)],
        order=list(fight.order),
        turns=_turns(fight, seat),
        teams=team_views(fight),
        combatants={id: _creature(fight, each, seat) for id, each in fight.creatures.items()},
        map=_map(campaign.fight, fight, seat),
        offers={},
        question=None,
        waiting_for=asked.id if asked and asked.team == fight.scene.party else None,
        log=[],
        gm=None if seat else _gm(campaign),
    )


def summary(record: Record, campaign: Campaign | None) -> shapes.CampaignSummary:
    fight = campaign and campaign.fight
    why_not = "Its save is damaged" if can_load(record.rules) else "Its game is not installed"
    return shapes.CampaignSummary(
        id=record.id,
        name=record.name,
        rules=record.rules,
        game=fight.rules.name if fight else record.rules,
        fight=fight.scene.name if fight else why_not,
        round=fight.round if fight else 0,
        over=bool(fight and fight.outcome),
        party=[each.name for each in fight.team(fight.scene.party)] if fight else [],
        played=record.played,
        deleted=record.deleted,
    )


def fight_view(fight: AnyFight) -> shapes.FightView:
    scene, outcome = fight.scene, fight.outcome
    ways = ["get everyone still standing into the evac zone"] if scene.goal.evac else []
    if scene.goal.rounds:
        ways.append(f"hold out for {counted(scene.goal.rounds, 'round')}")
    goal = ", or ".join([*ways, "be the last side standing"])
    return shapes.FightView(
        name=scene.name,
        briefing=scene.briefing,
        goal=f"{goal.capitalize()}.",
        outcome=sentence(verdict(fight, outcome)) if outcome else None,
        party_won=outcome.winner == scene.party if outcome and outcome.winner else None,
        ended=fight.ended,
    )


def team_views(fight: AnyFight) -> list[shapes.TeamView]:
    return [
        shapes.TeamView(id=team, name=fight.team_name(team), party=team == fight.scene.party)
        for team in dict.fromkeys(each.team for each in fight.creatures.values())
    ]


def _creature(fight: AnyFight, creature: AnyCreature, seat: Seat | None) -> shapes.CreatureView:
    shown = numbers_shown(fight, creature, seat)
    if shown == "all":
        return creature_view(fight, creature)
    return veiled_view(fight, creature, with_bars=shown == "bars")


def _turns(fight: AnyFight, seat: Seat | None) -> list[shapes.TurnView]:
    turns, to_come = [], rest_of_round(fight) if fight.turn else fight.order
    for name in fight.order:
        if fight.rules.team_turns:
            label, score = fight.team_name(name), None
            members = [each.id for each in fight.team(name)]
        else:
            creature = fight.creatures[name]
            label, members, score = creature.name, [name], creature.values.get(INITIATIVE)
            score = score if numbers_shown(fight, creature, seat) == "all" else None
        turns.append(
            shapes.TurnView(
                id=name,
                label=label,
                members=members,
                initiative=score,
                current=name == fight.turn,
                done=name not in to_come,
            )
        )
    return turns


def map_view(fight: AnyFight) -> shapes.MapView | None:
    board = fight.board
    if board is None:
        return None
    return shapes.MapView(
        width=board.width,
        height=board.height,
        rows=list(board.rows),
        legend=legend(fight.rules),
        evac=[str(square) for square in sorted(fight.scene.goal.evac)],
        zones=list(fight.rules.zones(fight)),
        plan=plan_of(board),
        door_squares=[str(square) for square in sorted(board.doors)],
    )


def _map(whole: AnyFight, seen: AnyFight, seat: Seat | None) -> shapes.MapView | None:
    """The GM is sent the fog too, to see how much the players do."""
    view = map_view(seen)
    if view and (fog := fog_rows(whole)):
        view.fog = fog
        if seat:
            view.zones = in_sight(view.zones, fog)
            return explored_only(view, whole)
    return view


def _gm(campaign: Campaign) -> shapes.GmView:
    fight, rules = with_new_homebrew(campaign.fight), campaign.rules
    return shapes.GmView(
        offers=[]
        if campaign.pause
        else [offer_view(fight, None, each) for each in gm_offers(fight)],
        statuses=[status_view(each) for each in fight.scene.statuses.values() if each.by_gm],
        damage_types=list(rules.damage_types),
        templates=[card(each) for each in recruits(fight).values()],
        options=[
            shapes.OptionView(
                key=key,
                label=label,
                value=value,
                choices=[Choice(value=word, label=text) for word, text in choices.items()],
            )
            for key, label, value, choices in rulings(fight.options)
        ],
        secrets=secrets_view(fight),
        improvising=improvising_view(fight),
        bots=sorted(campaign.bots),
        bots_paused=campaign.record.bots_paused,
        bot_pace=campaign.record.bot_pace,
        can_undo=campaign.can_undo,
        can_redo=campaign.can_redo,
    )
