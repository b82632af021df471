"""A whole campaign as one key may see it."""

from collections import Counter

from omnitable.engine.combat.arrivals import kind_of
from omnitable.engine.combat.goals import verdict
from omnitable.engine.combat.waves import with_everyone
from omnitable.engine.commands.offers import Offer
from omnitable.engine.content.active_packs import recruits, with_new_homebrew
from omnitable.engine.content.options import rulings
from omnitable.engine.gm.overrides import gm_offers
from omnitable.engine.gm.values import INITIATIVE
from omnitable.engine.log.narration import sentence
from omnitable.engine.map.locks import is_locked
from omnitable.engine.state.aside import is_neutral, people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.order import rest_of_round
from omnitable.engine.text.log_entries import Choice
from omnitable.files.maps.map_table import plan_of
from omnitable.rulesets import can_load
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.secrecy.audiences import audience_in
from omnitable.table.secrecy.logs import LATEST_ENTRIES
from omnitable.table.secrecy.player_view import as_seen, numbers_shown, scene_id
from omnitable.table.storage.store import Record
from omnitable.table.view_models.campaign import CampaignSummary, CampaignView
from omnitable.table.view_models.creatures import CreatureView
from omnitable.table.view_models.gm import GmView, OptionView
from omnitable.table.view_models.scene import FightView, MapView, ObjectiveView, TeamView, TurnView
from omnitable.table.views.creatures import card, creature_view, status_view, veiled_view
from omnitable.table.views.described import stated_views
from omnitable.table.views.fog import explored_only
from omnitable.table.views.goals import checklist, goal_in_words, wave_views
from omnitable.table.views.improvising import improvising_view
from omnitable.table.views.legend import legend
from omnitable.table.views.morale import breaking_point_views, runners
from omnitable.table.views.objects import notes_view, object_views
from omnitable.table.views.offers import offer_view, with_offers
from omnitable.table.views.opponents import opponents
from omnitable.table.views.secrets import fog_rows, in_sight, secrets_view
from omnitable.table.views.triggers import handout_choices, trigger_views


def campaign_view(
    campaign: Campaign, seat: Seat | None = None, latest: int | None = LATEST_ENTRIES
) -> CampaignView:
    view = onlookers_view(campaign, seat, campaign.scene_for(seat))
    return with_log(with_offers(view, campaign, seat), campaign, seat, latest)


def with_log(
    view: CampaignView,
    campaign: Campaign,
    seat: Seat | None,
    latest: int | None = LATEST_ENTRIES,
) -> CampaignView:
    """Its entries then count as sent to the seat."""
    return view.model_copy(update={"log": campaign.log_of(seat, latest)})


def onlookers_view(campaign: Campaign, seat: Seat | None, scene: AnyFight) -> CampaignView:
    """All but the log, offers and question. Seats that play only the party have the same one."""
    record, rules = campaign.record, campaign.rules
    fight, elsewhere = as_seen(scene, seat), not campaign.on_table(scene)
    pause = None if elsewhere else campaign.pause
    asked = pause and fight.creatures.get(pause.question.who)
    return CampaignView(
        id=record.id,
        name=record.name,
        rules=rules.id,
        game=rules.name,
        version=0 if seat else record.version,  # a seat’s is counted by whoever sends it
        by_hand=record.by_hand,
        sound_paused=record.sound_paused and (seat is None or bool(fight.scene.sound)),
        scene=scene_id(fight, seat),
        elsewhere=elsewhere,
        phase="exploring" if fight.exploring else "fighting",
        held=fight.held,
        winner=fight.outcome.winner if fight.outcome else None,
        fight=fight_view(fight, checklist(scene, fight, seat)),
        round=fight.round,
        over=fight.outcome is not None,
        active=[] if elsewhere else [each.id for each in rules.active(fight)],
        order=list(fight.order),
        turns=_turns(fight, seat),
        teams=team_views(fight),
        combatants=_creatures(fight, seat, campaign.portraits.of_all(scene)),
        objects=object_views(fight, seat),
        map=_map(scene, fight, seat),
        stated=stated_views(fight),
        offers={},
        question=None,
        waiting_for=asked.id if asked and asked.team == fight.scene.party else None,
        log=[],
        gm=None if seat else _gm(campaign, scene),
    )


def summary(record: Record, campaign: Campaign | None) -> CampaignSummary:
    fight = campaign and campaign.fight
    why_not = "Its save is damaged" if can_load(record.rules) else "Its game is not installed"
    return CampaignSummary(
        id=record.id,
        name=record.name,
        rules=record.rules,
        game=fight.rules.name if fight else record.rules,
        fight=fight.scene.name if fight else why_not,
        round=fight.round if fight else 0,
        over=bool(fight and fight.outcome),
        exploring=bool(fight and fight.exploring),
        party=[each.name for _, each in campaign.state.party()] if campaign else [],
        played=record.played,
        deleted=record.deleted,
    )


def fight_view(fight: AnyFight, objectives: list[ObjectiveView]) -> FightView:
    scene, outcome = fight.scene, fight.outcome
    return FightView(
        name=scene.name,
        briefing=scene.briefing,
        backdrop=scene.backdrop or None,
        sound=scene.sound or None,
        goal=goal_in_words(fight, objectives),
        task=scene.goal.text,
        objectives=objectives,
        outcome=sentence(verdict(fight, outcome)) if outcome else None,
        party_won=outcome.winner == scene.party if outcome and outcome.winner else None,
        ended=fight.exploring and outcome is not None,
    )


def team_views(fight: AnyFight) -> list[TeamView]:
    return [
        TeamView(
            id=team,
            name=fight.team_name(team),
            party=team == fight.scene.party,
            neutral=all(map(is_neutral, fight.team(team))),
        )
        for team in dict.fromkeys(each.team for each in people(fight).values())
    ]


def _creatures(
    fight: AnyFight, seat: Seat | None, portraits: dict[str, str]
) -> dict[str, CreatureView]:
    views = {id: _creature(fight, each, seat) for id, each in people(fight).items()}
    for id, view in views.items():
        view.portrait = portraits.get(id)
    return views


def _creature(fight: AnyFight, creature: AnyCreature, seat: Seat | None) -> CreatureView:
    shown = numbers_shown(fight, creature, seat)
    if shown == "all":
        return creature_view(fight, creature)
    return veiled_view(fight, creature, with_bars=shown == "bars")


def _turns(fight: AnyFight, seat: Seat | None) -> list[TurnView]:
    turns, to_come = [], rest_of_round(fight) if fight.turn else fight.order
    for name in fight.order:
        if fight.rules.team_turns:
            label, score = fight.team_name(name), None
            members = [each.id for each in fight.team(name) if not each.aside]
        else:
            creature = fight.creatures[name]
            label, members, score = creature.name, [name], creature.values.get(INITIATIVE)
            score = score if numbers_shown(fight, creature, seat) == "all" else None
        turns.append(
            TurnView(
                id=name,
                label=label,
                members=members,
                initiative=score,
                current=name == fight.turn,
                done=name not in to_come,
            )
        )
    return turns


def map_view(fight: AnyFight) -> MapView | None:
    board = fight.board
    if board is None:
        return None
    return MapView(
        width=board.width,
        height=board.height,
        shape=board.shape,
        look=board.look,
        rows=list(board.rows),
        legend=legend(fight.rules),
        evac=[str(square) for square in sorted(fight.scene.goal.evac)],
        zones=list(fight.rules.zones(fight)),
        plan=plan_of(board),
        door_squares=[str(square) for square in sorted(board.doors)],
        locked=[str(square) for square in sorted(fight.locks) if is_locked(fight, square)],
    )


def _map(whole: AnyFight, seen: AnyFight, seat: Seat | None) -> MapView | None:
    """The GM is sent the fog too, to see how much the players do."""
    view = map_view(seen)
    if view and (fog := fog_rows(whole)):
        view.fog = fog
        if seat:
            view.zones = in_sight(view.zones, fog)
            return explored_only(view, whole)
    return view


def _gm_offers(campaign: Campaign, fight: AnyFight) -> list[Offer]:
    """Only on the table can a fight start, or players be called on to roll."""
    if campaign.on_table(fight):
        return [] if campaign.pause else list(gm_offers(fight))
    called = fight.rules.roles.called
    return [
        each for each in gm_offers(fight) if not (each.group == "start" or called(each.verb.name))
    ]


def _alike(fight: AnyFight) -> dict[str, int]:
    counts = Counter(map(kind_of, people(with_everyone(fight) if fight.late else fight).values()))
    return {id: n for id, each in people(fight).items() if (n := counts[kind_of(each)]) > 1}


def _gm(campaign: Campaign, scene: AnyFight) -> GmView:
    fight, rules = with_new_homebrew(scene), campaign.rules
    undoes, redoes = campaign.undoes(scene), campaign.redoes(scene)
    told = fight.known.outcome
    return GmView(
        offers=[offer_view(fight, None, each) for each in _gm_offers(campaign, fight)],
        statuses=[status_view(each) for each in fight.scene.statuses.values() if each.by_gm],
        damage_types=list(rules.damage_types),
        templates=[card(each) for each in recruits(fight).values()],
        options=[
            OptionView(
                key=key,
                label=label,
                value=value,
                choices=[Choice(value=word, label=text) for word, text in choices.items()],
            )
            for key, label, value, choices in rulings(fight.options)
        ],
        triggers=trigger_views(fight),
        handouts=handout_choices(fight),
        secrets=secrets_view(fight),
        notes=notes_view(fight),
        improvising=improvising_view(fight),
        alike=_alike(fight),
        opponents=opponents(fight),
        waves=wave_views(fight),
        breaking_points=breaking_point_views(fight),
        fleeing=runners(fight),
        teams=team_views(with_everyone(fight) if fight.late else fight),
        seems_won=not fight.outcome and told is not None and told.winner == fight.scene.party,
        bots=sorted(campaign.bots),
        bots_paused=campaign.record.bots_paused,
        bot_pace=campaign.record.bot_pace,
        can_undo=bool(undoes),
        can_redo=bool(redoes),
        watched=audience_in(campaign.state, scene.id) is not None,
        undoes=undoes or "",
        redoes=redoes or "",
    )
