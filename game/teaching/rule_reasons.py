"""Why the game answers as it does when a rule asks a question that takes no check."""

from engine.character.advantages import Trait
from engine.character.stats import stat
from engine.flow.decision import Option
from game.prompts import Prompt
from game.table import Table
from game.views import trait_rule

_OUTBURSTS = {
    "expose": "Exposing a weakness costs no Honor or Glory, and leaves every action open.",
    "rage": "Rage costs no Honor or Glory, and it makes critical strikes worse for the enemy too.",
    "shut-down": "Shutting down costs no Honor or Glory, only the Attacks and Schemes of this scene.",
    "compromise": "Giving way costs Honor, but leaves every action open and gives no weakness away.",
    "remark": "A remark costs Glory, but leaves every action open and gives no weakness away.",
}
_STRATEGIES = {
    "grind": "Assaults deal Attrition anyway, so this objective asks for nothing else",
    "capture": "The enemy holds ground, and taking it asks less Attrition than grinding them down",
    "lure": "The enemy goes for the softest cohort, so a trap laid there is likely to be sprung",
    "behead": "That leader is already hurt in a clash, and may not last the round",
    "seize": "Enough objectives have been met to try for the battle itself",
}


def _chosen(table: Table, prompt: Prompt) -> Option:
    option: Option = table.decision.option(prompt.suggested.choose[0])
    return option


def _strife(table: Table) -> str:
    who = table.decision.owner
    return f"Strife stands at {who.strife} of {stat(table.game, who, 'composure')}"


def _rule(table: Table, option: Option) -> str:
    """The option's id ends with a disadvantage's."""
    trait = table.game.catalogue.abilities.get(option.id.rpartition(":")[2])
    return trait_rule(trait) if isinstance(trait, Trait) else ""


def outburst(table: Table, prompt: Prompt) -> str:
    option = _chosen(table, prompt)
    why = _OUTBURSTS.get(option.id, f"“{option.label}” is this hero's own way: {option.note}.")
    return f"{_strife(table)}, so it must show somehow. {why}"


def weakness(table: Table, prompt: Prompt) -> str:
    option = _chosen(table, prompt)
    if "give away" in prompt.prompt:
        return f"A foe who knows of “{option.label}” can spend a Void point to turn it against you. The same goes for any weakness, so little hangs on which."
    return f"For this scene, “{option.label}” loses its hold. {_rule(table, option).replace(', you ', ', it would mean that you ', 1)}".strip()


def scar(table: Table, prompt: Prompt) -> str:
    option = _chosen(table, prompt)
    return f"Any scar is for life, so the choice is of which checks will suffer. This one is “{option.label}”. {_rule(table, option)}".strip()


def strategy(table: Table, prompt: Prompt) -> str:
    option = _chosen(table, prompt)
    return f"{_STRATEGIES[option.id]}. The aim is to {option.note}."


def water(table: Table, prompt: Prompt) -> str:
    if prompt.suggested.choose == ("calm",):
        return f"{_strife(table)}. Water stance sheds 2 for nothing, which puts off an outburst."
    return "There is no strife to shed, and nothing to gain by a step or a change of weapon."
