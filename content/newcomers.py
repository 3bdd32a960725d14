"""What a newcomer is likely to write in a content file, where no guess by spelling would find what was meant."""

# By a key, what else it might be called.
OTHER_WORDS = {
    "goto": "next go to target destination link scene", "ending": "end", "text": "description desc body narration",
    "title": "name", "name": "title", "label": "text name title", "blurb": "description summary text", "kind": "type",
    "choices": "options actions", "tn": "difficulty dc", "if": "when requires condition", "set": "flag flags",
    "failure": "fail lose", "success": "pass win", "result": "outcome effect", "foes": "enemies opponents",
    "cast": "npcs npc characters people", "victory": "win won success", "defeat": "lose lost failure", "check": "roll test",
    "say": "dialogue speech", "wounds": "damage", "give": "item items", "zeni": "money koku", "pronouns": "gender",
}  # fmt: skip
_HONOR = 'Honor is won by a `sacrifice` and lost by a `breach`, each like { tenet = "duty", size = "minor" }.'
_IN_A_CHOICE = "A scene is left by a choice, so it belongs in that choice's `result`."
# By a record and a key that it does not have.
ADVICE = {
    ("Outcome", "honor"): _HONOR,
    ("Cost", "honor"): _HONOR,
    ("Scene", "goto"): _IN_A_CHOICE,
    ("Scene", "ending"): _IN_A_CHOICE,
    ("Script", "choices"): "Each choice's heading names its scene: [[scenes.ID.choices]].",
}
# By a key, the list that has its values.
LISTS = {"skill": "skills", "tags": "tags", "condition": "conditions", "theme": "themes"}
EXAMPLES = {
    "rings": "[2, 2, 2, 2, 1], for Air, Earth, Fire, Water and Void",
    "derived": "[8, 8, 4, 2], for Resilience, Composure, Focus and Vigilance",
    "standing": "[30, 20, 10], for Honor, Glory and Status",
    "span": "[0, 2], for the nearest place and the furthest",
    "skills": "{ martial = 1 }",
    "cost": "{ zeni = 10 }",
    "check": '{ skill = "courtesy", ring = "water", tn = 2 }',
    "breach": '{ tenet = "duty", size = "minor" }',
    "sacrifice": '{ tenet = "duty", size = "minor" }',
    "cue": '{ place = "village" }',
    "demeanor": '"gruff"',
    "group": '"bandits"',
    **dict.fromkeys(("victory", "defeat", "after"), '{ text = "…", goto = "…" }'),
}
# A scene's kind, by a key that gives it away.
TELLTALES = {
    "armies": "battle",
    "aims": "intrigue",
    "objective": "duel",
    "foes": "skirmish",
    "after": "downtime",
}
