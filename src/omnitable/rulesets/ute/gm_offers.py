"""The buttons that the GM sees."""

from collections.abc import Callable, Iterator

from omnitable.engine.commands.offers import Ask, Offer, Targets
from omnitable.engine.commands.targets import creatures
from omnitable.rulesets.ute import downtime
from omnitable.rulesets.ute.combat import checks, endings, opening, truces, turns
from omnitable.rulesets.ute.offers import check_asks
from omnitable.rulesets.ute.sheets import Creature, Fight


def for_gm(fight: Fight) -> Iterator[Offer]:
    if fight.exploring:
        yield _rest(fight, "short", "1 hour", "rest")
        yield _rest(fight, "long", "8 hours", "sleep")
        injured = _anyone(fight, lambda each: "injured" in each.effects, "Nobody is Injured.")
        yield Offer(downtime.treat, "See a doctor", "", "other", "medic", targets=injured)
        yield Offer(downtime.resupply, "Resupply", "", "other", "reload")
    elif not fight.outcome:
        yield from _running_the_fight(fight)
    anyone = _anyone(fight, lambda each: True, "Nobody is left.")
    yield Offer(
        checks.call_for_check, "Call a check", "", "other", "dice", {}, anyone, check_asks(fight)
    )


def _running_the_fight(fight: Fight) -> Iterator[Offer]:
    teams = {team: fight.team_name(team) for team in endings.standing_teams(fight)}
    likeliest = next((team for team in teams if team != fight.scene.party), fight.scene.party)
    team = [Ask("team", "Team", likeliest, choices=teams)]
    if turns.UNDER_WAY not in fight.values:
        yield _coin(fight)
        yield Offer(opening.ambush, "Ambush", "", "other", "alert", asks=team)
    yield Offer(turns.end_turn, "End the team’s turn", "", "other", "end")
    yield Offer(endings.team_flees, "A team flees", "", "other", "flee", asks=team)
    yield Offer(truces.call_truce, "Call a truce", "", "other", "truce")


def _rest(fight: Fight, length: str, hours: str, icon: str) -> Offer:
    """One stray click must not kill a player's character."""
    offer = Offer(downtime.rest, f"{length.title()} rest", hours, "other", icon, {"length": length})
    for each in fight.team(fight.scene.party):
        if "dying" in each.effects and "abandoned" not in each.effects:
            offer.pointless = f"{each.name} would die. Revive, stabilise or abandon them first."
    return offer


def _coin(fight: Fight) -> Offer:
    if len(fight.order) > 2:
        return Offer(opening.flip, "Roll for the order", "", "other", "dice")
    call = Ask("call", "The players call", "heads", choices={"heads": "Heads", "tails": "Tails"})
    return Offer(opening.flip, "Flip the coin", "", "other", "dice", asks=[call])


def _anyone(fight: Fight, wanted: Callable[[Creature], bool], if_none: str) -> Targets:
    def alive(each: Creature) -> bool:
        return "dead" not in each.effects and wanted(each)

    return creatures(fight, None, alive, if_none, name="who")
