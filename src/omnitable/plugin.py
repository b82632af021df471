"""All that a game in its own package needs. docs/adding-a-game.md shows how to write one."""

from typing import TYPE_CHECKING

from omnitable import dice
from omnitable.dice import Dice
from omnitable.dice.odds import chance_of, mean
from omnitable.engine.combat.durations import as_given, end_spent, for_rounds, lingering, pass_edge
from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.command import Command, require_turn
from omnitable.engine.commands.offers import Ask, Offer, Targets
from omnitable.engine.commands.targets import creatures, destinations, enemies, require_other
from omnitable.engine.commands.verbs import (
    Cost,
    Doing,
    Plan,
    Verb,
    attack_verb,
    move_verb,
    special_verb,
    verb,
)
from omnitable.engine.content.display import Bar, Gauge, Value
from omnitable.engine.content.forms import Creator
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.content.models import (
    Bonus,
    Count,
    Id,
    Item,
    Listing,
    Loose,
    Model,
    Notation,
    OneOrMore,
    Options,
    Points,
    Pool,
    Sheet,
    SignedPoints,
    Weapon,
    ruling,
)
from omnitable.engine.content.models import Power as BasePower
from omnitable.engine.content.stand_in import Numbers, StandIn
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.gm.overrides import VERBS as GM_VERBS
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import Route, line_between, require_within, steps_between, walk
from omnitable.engine.play import Play, Reaction, ReactionKind
from omnitable.engine.roles import Roles
from omnitable.engine.ruleset import Ruleset
from omnitable.engine.state.events import (
    Attacked,
    Checked,
    Damaged,
    Harm,
    Healed,
    Moved,
    Note,
    shift,
)
from omnitable.engine.state.fight import Creature, Effect, Fight, Until
from omnitable.engine.state.modifiers import Modifier, Part, Sum, Times, add_up, scaled
from omnitable.engine.state.order import count_turn, rest_of_round, still_to_act
from omnitable.engine.state.statuses import Status as BaseStatus
from omnitable.engine.state.statuses import (
    bonuses,
    edges,
    factors,
    forbidding,
    require_allowed,
    used_up,
)
from omnitable.grid import Line, Square
from omnitable.mechanics.bots.basics import do, focus, foes
from omnitable.mechanics.effects.casting import use
from omnitable.mechanics.effects.guesses import weighed
from omnitable.mechanics.effects.kinds import (
    Afflict,
    Around,
    Attack,
    Barrier,
    Cleanse,
    Damage,
    Each,
    Estimate,
    Gain,
    Heal,
    Leap,
    Only,
    Pull,
    Push,
    Save,
    Shoot,
    Smoke,
    Summon,
    Trigger,
    User,
    Zone,
    shared_kinds,
)
from omnitable.mechanics.effects.moments import (
    after_harm,
    after_hit,
    dismiss_summons,
    end_turn,
    start_turn,
)
from omnitable.mechanics.effects.offers import power_offer
from omnitable.mechanics.effects.power import Power
from omnitable.mechanics.effects.rules import PowerRules
from omnitable.mechanics.effects.ruleset import WithEffects
from omnitable.mechanics.effects.status import Status, read_statuses
from omnitable.mechanics.effects.step import Card, OnEach, Step, Steps, Subjects
from omnitable.mechanics.effects.step import run_if_any as run_steps
from omnitable.mechanics.effects.step import worth as worth_of_steps
from omnitable.mechanics.effects.use import Use
from omnitable.mechanics.effects.vocabulary import Selector, Vocabulary
from omnitable.mechanics.initiative import OneAtATime, end, roll_for_order

if TYPE_CHECKING:
    from omnitable.conformance import Check

__all__ = [
    "GM_VERBS",
    "UNSTATED",
    "Afflict",
    "Around",
    "Ask",
    "Attack",
    "Attacked",
    "Bar",
    "Barrier",
    "BasePower",
    "BaseStatus",
    "Bonus",
    "Card",
    "Checked",
    "Cleanse",
    "Command",
    "Cost",
    "Count",
    "Creator",
    "Creature",
    "Damage",
    "Damaged",
    "Described",
    "Dice",
    "Doing",
    "Each",
    "Effect",
    "Estimate",
    "Fight",
    "Gain",
    "Gauge",
    "Harm",
    "Hazards",
    "Heal",
    "Healed",
    "Id",
    "Item",
    "Leap",
    "Line",
    "Listing",
    "Loose",
    "Model",
    "Modifier",
    "Moved",
    "Named",
    "Notation",
    "Note",
    "Numbers",
    "Offer",
    "OnEach",
    "OneAtATime",
    "OneOrMore",
    "Only",
    "Options",
    "Part",
    "Plan",
    "Play",
    "Points",
    "Pool",
    "Power",
    "PowerRules",
    "Pull",
    "Push",
    "Reaction",
    "ReactionKind",
    "Refused",
    "Roles",
    "Route",
    "Ruleset",
    "Save",
    "Selector",
    "Sheet",
    "Shoot",
    "SignedPoints",
    "Smoke",
    "Square",
    "StandIn",
    "Status",
    "Step",
    "Steps",
    "Subjects",
    "Sum",
    "Summon",
    "Targets",
    "Times",
    "Trigger",
    "Until",
    "Unusable",
    "Use",
    "User",
    "Value",
    "Verb",
    "Vocabulary",
    "Weapon",
    "WithEffects",
    "Zone",
    "add_up",
    "after_harm",
    "after_hit",
    "as_given",
    "attack_verb",
    "bonuses",
    "chance_of",
    "conformance_checks",
    "count_turn",
    "creatures",
    "destinations",
    "dice",
    "dismiss_summons",
    "do",
    "edges",
    "end",
    "end_spent",
    "end_turn",
    "enemies",
    "factors",
    "focus",
    "foes",
    "for_rounds",
    "forbidding",
    "line_between",
    "lingering",
    "mean",
    "move_verb",
    "pass_edge",
    "power_offer",
    "read_statuses",
    "require_allowed",
    "require_other",
    "require_turn",
    "require_within",
    "rest_of_round",
    "roll_for_order",
    "ruling",
    "run_steps",
    "scaled",
    "shared_kinds",
    "shift",
    "special_verb",
    "start_turn",
    "steps_between",
    "still_to_act",
    "use",
    "used_up",
    "verb",
    "walk",
    "weighed",
    "worth_of_steps",
]


def conformance_checks(game: str) -> "list[Check]":
    """What an installed game must keep to. Each check's `run()` fails with an `AssertionError`."""
    from omnitable.conformance import checks_of  # it loads the table, which no rule needs

    return checks_of(game)
