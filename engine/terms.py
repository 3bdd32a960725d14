"""The game's fixed vocabulary: rings, skills, approaches, tenets, conditions and tags."""

from typing import Literal, get_args

Ring = Literal["air", "earth", "fire", "water", "void"]
RINGS: tuple[Ring, ...] = get_args(Ring)

Group = Literal["artisan", "martial", "scholar", "social", "trade"]
Skill = Literal[
    "aesthetics", "composition", "design", "smithing",
    "fitness", "melee", "ranged", "unarmed", "meditation", "tactics",
    "culture", "government", "medicine", "sentiment", "theology",
    "command", "courtesy", "games", "performance",
    "commerce", "labor", "seafaring", "skulduggery", "survival",
]  # fmt: skip
SKILLS_IN: dict[Group, tuple[Skill, ...]] = {
    "artisan": ("aesthetics", "composition", "design", "smithing"),
    "martial": ("fitness", "melee", "ranged", "unarmed", "meditation", "tactics"),
    "scholar": ("culture", "government", "medicine", "sentiment", "theology"),
    "social": ("command", "courtesy", "games", "performance"),
    "trade": ("commerce", "labor", "seafaring", "skulduggery", "survival"),
}
GROUP_OF: dict[Skill, Group] = {skill: group for group, skills in SKILLS_IN.items() for skill in skills}
MARTIAL_ARTS: tuple[Skill, ...] = ("melee", "ranged", "unarmed")

APPROACHES: dict[Group, dict[Ring, str]] = {
    "artisan": {"air": "Refine", "earth": "Restore", "fire": "Invent", "water": "Adapt", "void": "Attune"},
    "martial": {
        "air": "Feint",
        "earth": "Withstand",
        "fire": "Overwhelm",
        "water": "Shift",
        "void": "Sacrifice",
    },
    "scholar": {"air": "Analyze", "earth": "Recall", "fire": "Theorize", "water": "Survey", "void": "Sense"},
    "social": {"air": "Trick", "earth": "Reason", "fire": "Incite", "water": "Charm", "void": "Enlighten"},
    "trade": {"air": "Con", "earth": "Produce", "fire": "Innovate", "water": "Exchange", "void": "Subsist"},
}

Tenet = Literal["compassion", "courage", "courtesy", "duty", "honor", "righteousness", "sincerity"]
TENETS: tuple[Tenet, ...] = get_args(Tenet)
Size = Literal["trifling", "minor", "major", "massive"]
SIZES: tuple[Size, ...] = get_args(Size)
# What a hero's ninjō and giri are about, so that a story can set one against the other.
Longing = Literal["love", "family", "mastery", "revenge", "knowledge", "freedom", "recognition", "mercy"]
Duty = Literal[
    "protection", "justice", "war", "diplomacy", "secrets", "spirits", "stewardship", "shadowlands"
]
# An endless campaign's province has one place and one faction of each kind.
PlaceKind = Literal[
    "castle", "town", "village", "temple", "shrine", "road", "forest", "mountain", "river", "harbor", "border"
]
PLACE_KINDS: tuple[PlaceKind, ...] = get_args(PlaceKind)
FactionKind = Literal["court", "garrison", "temple", "guild", "villages", "underworld", "neighbours"]
FACTION_KINDS: tuple[FactionKind, ...] = get_args(FactionKind)
Trouble = Literal["hunger", "unrest", "crime", "war", "blight"]
TROUBLES: tuple[Trouble, ...] = get_args(Trouble)
Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
Station = Literal["samurai", "monk", "commoner", "outlaw"]
# What a hero has been to someone, which a later story can pick up.
Mark = Literal[
    "spared", "rescued", "indebted", "creditor", "wronged", "bereaved", "exposed", "accomplice", "pupil"
]
Veil = Literal["seppuku", "torture", "gore", "children"]
VEILS: tuple[Veil, ...] = get_args(Veil)
Standing = Literal["honor", "glory", "status"]
Pronouns = Literal["she", "he", "they", "it"]

ConflictKind = Literal["intrigue", "duel", "skirmish", "battle"]
CONFLICT_KINDS: tuple[ConflictKind, ...] = get_args(ConflictKind)
SceneKind = Literal["narrative", "downtime", "intrigue", "duel", "skirmish", "battle"]
DuelObjective = Literal["first-strike", "first-blood", "death"]

Stat = Literal["resilience", "composure", "focus", "vigilance", "physical", "supernatural", "pace", "sight"]
DamageKind = Literal["physical", "supernatural"]

Condition = Literal[
    "afflicted", "bleeding", "burning", "dazed", "disoriented", "dying", "enraged", "fatigued",
    "immobilized", "incapacitated", "injured", "intoxicated", "pinned", "prone", "suffocating", "unconscious",
]  # fmt: skip
CONDITIONS: tuple[Condition, ...] = get_args(Condition)

# What a check is about. Advantages, anxieties and techniques apply through these.
Tag = Literal[
    # The four types of action.
    "attack", "scheme", "support", "movement",
    # Dealing with people.
    "persuade", "deceit", "authority", "threat", "provoke", "comfort", "etiquette", "gift", "rumor",
    "speech", "public", "peasants", "criminals", "family", "romance", "money", "drink", "appearance",
    # Finding things out.
    "investigate", "sight", "hearing", "touch", "memory", "reading", "law", "lie-detection", "tracking",
    # The body.
    "climbing", "running", "swimming", "stealth", "strength", "endurance", "hands", "balance", "riding",
    # Subjects and surroundings.
    "battle", "duel", "blood", "death", "darkness", "water", "fire", "heights", "animals", "wilds",
    "spirits", "shadowlands", "poison", "healing", "art", "poetry", "tea", "weapons", "patience",
]  # fmt: skip


def skill_name(skill: str) -> str:
    return f"Martial Arts [{skill.title()}]" if skill in MARTIAL_ARTS else skill.title()


def half(value: int) -> int:
    """Every half in the game rounds up."""
    return (value + 1) // 2
