"""Two adventures of one scene each, which use the same ids and names for different people and things."""

from game.setup import Setup, store
from game.table import Table

CAST = """
[items]
token = "{name} token"
[cast.goro]
name = "Goro"
profile = "toll-captain"
role = "{role}"
pronouns = "he"
voice = "Counts carts."
secret = "{secret}"
[cast.kakita-ren]
name = "{other}"
profile = "merchant"
role = "rice broker"
[endings.death]
name = "Dead"
text = "So."
"""
FIRST = (
    CAST.format(name="First", role="toll captain", secret="He is blind after dusk.", other="Manzo")
    + """
[cast.shino]
name = "Shino"
profile = "ronin"
role = "rōnin"
[cast.dear]
name = "Nagisa"
profile = "ronin"
role = "your friend"
dear = true
[cast.fox]
name = "Old Red"
profile = "kitsune"
role = "fox"
[cast.unseen]
name = "Nobody"
profile = "peasant"
[scenes.gate]
kind = "narrative"
title = "The Gate"
text = "A heron stands in the ditch."
cast = ["goro", "kakita-ren", "shino", "dear", "fox"]
[[scenes.gate.choices]]
id = "go"
label = "Go"
advice = 1
[scenes.gate.choices.result]
xp = 7
zeni = 40
glory = 3
strife = 4
wounds = 3
condition = "injured"
gains = "lost-eye"
give = "token"
owes = "goro"
learn.goro = "secret"
promise = { id = "word", text = "Come back", honor = 5 }
attitude = { goro = 2, dear = 1 }
remember.goro = "you lent me your arm"
joins = "shino"
dies = "kakita-ren"
ending = "through"
[[scenes.gate.choices]]
id = "mourn"
label = "Mourn"
result = { dies = "dear", ending = "through" }
[endings.through]
name = "Through"
text = "The gate shuts."
merit = 2
afterward = "It is a month since {goro} opened the gate."
"""
)
SECOND = (
    CAST.format(name="Second", role="cook", secret="He cannot taste.", other="Ume")
    + """
[cast.love]
name = "Kiku"
profile = "poet"
role = "a poet"
dear = true
[scenes.inn]
kind = "narrative"
title = "The Inn"
text = "Steam."
cast = ["goro", "kakita-ren"]
[[scenes.inn.choices]]
id = "leave"
label = "Leave"
result = { ending = "out", attitude.goro = -1, remember.goro = "you left your soup" }
[[scenes.inn.choices]]
id = "clash"
label = "Use what this story has not given you"
if = "has:token|promised:word|owes:goro"
result = { give = "token", promise = { id = "word", text = "Stay", honor = 1 }, ending = "out" }
[endings.out]
name = "Out"
text = "Rain."
"""
)


def tale(folder, name):
    path = folder / f"{name}.toml"
    path.write_text(
        f'name = "{name.title()}"\nblurb = "A tale."\n' + {"first": FIRST, "second": SECOND}[name], "utf-8"
    )
    return str(path)


def played(table, choice=""):
    if choice:
        table.choose([choice])
    while table.prompt:
        table.say("")
    return table


def begun(folder, **setup):
    return Table.new(store(), Setup(tale(folder, "first"), seed=1, name="One", **setup))


def on_disk(name="one"):
    (folder,) = store().root.glob(f"{name}-*")
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}
