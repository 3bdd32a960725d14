"""Adventures of any size, in shapes that a careless walk would trip on."""

from random import Random

HEAD = """
name = "Long"
blurb = "It goes on."
endings.home = { name = "Home", text = "It ends." }
endings.death = { name = "Death", text = "It ends sooner." }
"""
SHAPES = ("chain", "ladder", "tangle", "hub", "crowd", "broken")


def _exits(shape, at, size):
    """The first is the one to take."""
    onward = [f"s{at + 1}"] if at + 1 < size else [None]
    if shape == "ladder":  # Two ways on from every scene: the paths double, and the scenes do not.
        return onward + [f"s{min(at + 2, size - 1)}"] * (at + 1 < size)
    if shape == "tangle":
        return [*onward, *(f"s{Random(3 * at + way).randrange(size)}" for way in range(3))]
    if shape == "hub":  # One scene with a choice for every other.
        return ["s0"] if at else [*(f"s{spoke}" for spoke in range(1, size)), None]
    return [f"lost-{at}" if shape == "broken" else onward[0]]


def adventure(shape, size):
    parts = [HEAD]
    for at in range(size):
        who = f"p{at if shape == 'crowd' else 0}"
        if shape == "crowd" or not at:
            parts.append(f'[cast.{who}]\nname = "Person {at}"\nprofile = "peasant"')
        parts.append(
            f'[scenes.s{at}]\nkind = "narrative"\ntitle = "Milestone {at}"\ncast = ["{who}"]\n'
            f'text = "{{{who}}} is waiting at the next stone, and says that it is not far now."\n'
            f'then = [{{ if = "f{max(at - 1, 0)}", text = "You have been this way." }}]'
            + f'\ncolour{at} = 1\npublic = "very"'
            * (shape == "broken")
        )
        for way, target in enumerate(_exits(shape, at, size)):
            leads = f'goto = "{target}"' if target else 'ending = "home"'
            parts.append(
                f'[[scenes.s{at}.choices]]\nid = "c{way}"\nlabel = "Take road {way}"\nadvice = {int(not way)}\n'
                f'result = {{ set = "f{at}", {leads} }}'
            )
    return "\n\n".join(parts)


NPC = """
[eel-poacher]
name = "Eel poacher"
text = "Wet to the neck."
kind = "adversary"
group = "poachers"
combat = 1
intrigue = 1
rings = [2, 2, 2, 3, 1]
derived = [10, 8, 4, 3]
skills = { martial = 1 }
demeanor = "gruff"
gear = ["knife"]
"""
