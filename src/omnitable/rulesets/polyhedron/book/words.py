"""The closed lists of words that the book's data may use. Any other fails the load."""

from typing import Annotated, Literal, get_args

from omnitable.engine.content.models import Loose, OneOrMore

Ability = Literal["str", "dex", "con", "int", "per", "cha"]
Source = Literal["biotic", "combat", "tech"]
ArmorGroup = Literal["light", "medium", "heavy"]
WeaponGroup = Literal[
    "assault-rifles",
    "grenades",
    "heavy-weapons",
    "melee",
    "pistols",
    "shotguns",
    "sniper-rifles",
    "submachine-guns",
]
SkillId = Literal[
    "acrobatics",
    "alertness",
    "astrogeology",
    "athletics",
    "biotics",
    "deception",
    "decryption",
    "electronics",
    "endurance",
    "engineering",
    "evaluation",
    "finesse",
    "initiative",
    "insight",
    "intimidation",
    "investigation",
    "medicine",
    "persuasion",
    "piloting",
    "searching",
    "stealth",
    "streetwise",
    "xenology",
]
Proficiency = Literal[SkillId, WeaponGroup, "thrown", "poisons"]

# A number or a roll that a perk can change.
Selector = Literal[
    SkillId,
    "chosen-skills",
    "hp",
    "ac",
    "kc",
    "lc",
    "shields",
    "speed",
    "biotic-save",
    "combat-save",
    "tech-save",
    "capacity",
    "rank-points",
    "exploits",
    "talents",
    "second-theme-rank",
    "armor-dex",
    "armor-penalty",
    "armor-load",
    "weapon-load",
    "mod-slots",
    "mod-strength",
    "attacks",
    "attack",
    "damage",
    "range",
    "shields-ignored",
    "power-range",
    "power-dc",
    "power-duration",
    "recharge",
    "pushed",
    "shake-off",
]

# Something that is true of a moment, for an element's `when` and `unless`.
Tag = Literal[
    # The armor worn
    "armored",
    "light-armor",
    "medium-armor",
    "heavy-armor",
    # The weapon or the power
    WeaponGroup,
    Source,
    "weapon",  # a basic weapon attack, which a Firearm power is not
    "firearm",
    "unarmed",
    "brawling",  # unarmed or improvised
    "encounter",
    "biotic-save",
    "combat-save",
    "tech-save",
    # The attack
    "short-range",
    "advantage",
    "critical",
    "half-cover",
    "reaction",
    "bonus-action",
    "first-strike",  # in round 1, at a target that has not acted
    # The turn so far
    "own-turn",
    "surprised",
    "unmoved",
    "dashed",
    "charged",
    "attacked",
    "attacked-once",
]
Tags = Annotated[tuple[Annotated[Tag, Loose], ...], OneOrMore]

ABILITIES: dict[Ability, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "per": "Perception",
    "cha": "Charisma",
}
SAVE_TAGS: dict[str, Tag] = {"biotic": "biotic-save", "combat": "combat-save", "tech": "tech-save"}
SOURCES: tuple[Source, ...] = get_args(Source)
WEAPON_GROUPS: tuple[WeaponGroup, ...] = get_args(WeaponGroup)
