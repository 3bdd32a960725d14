"""Carapace, Fear, Invulnerability, the restless dead and the twelve powers."""

import pytest

from content.catalogue import catalogue
from content.supplements.taint.creatures import NATURES
from content.supplements.taint.points import counted, gain, points
from content.supplements.taint.powers import POWERS
from engine import hooks
from engine.character.conditions import kill
from engine.character.effects import place
from engine.character.harm import ALL, blow, deal, weapon_blow
from engine.character.sheet import Effect
from engine.checks import d10
from tests.kit import known, narrative, npc, rival, samurai, skirmish

pytestmark = pytest.mark.supplements("taint")
HIT = "success success"


def harm(fight, name, damage, kind="physical", by="aki"):
    return fight.run(deal(fight.game, blow(fight[name], "test", damage, 0, fight[by], kind, pierce=ALL)))


def cut(fight, name):
    hit = weapon_blow(fight.game, fight["aki"], fight[name], fight["aki"].gear[0])
    hit.pierce = ALL
    return fight.run(deal(fight.game, hit))


def test_every_creature_named_is_in_the_bestiary():
    assert {*NATURES} <= {*catalogue("taint", "little-truths-world").profiles}


@pytest.mark.parametrize(("rating", "damage", "wounds"), [(3, 7, 4), (3, 2, 1), (6, 2, 1), (7, 2, 0)])
def test_carapace_leaves_one_wound_unless_it_is_five_above(rating, damage, wounds):
    fight = skirmish(samurai("aki"), rival("foe"))
    place(fight.game, fight["foe"], Effect("grown-hide", amount=rating))
    assert harm(fight, "foe", damage) == wounds
    assert harm(fight, "foe", 2, "supernatural") == 2


@pytest.mark.parametrize(
    ("weapon", "foe", "stopped"),
    [("tetsubo", "web-oni", 2), ("jade-tetsubo", "web-oni", 0), ("katana", "temple-guardian", 2), ("maul", "temple-guardian", 0)],
)  # fmt: skip
def test_carapace_has_its_exception(weapon, foe, stopped):
    assert (
        cut(skirmish(samurai("aki", gear=(weapon,)), npc(foe)), foe) == known().gear[weapon].damage - stopped
    )


def test_invulnerability_stops_steel_but_not_jade_or_magic():
    fight = skirmish(samurai("aki", gear=("katana", "jade-finger")), npc("furnace-oni", "oni"), range=3)
    assert cut(fight, "oni") == 0
    assert harm(fight, "oni", 5, "supernatural") == 5
    fight.act("aki", "rubbing-with-jade")
    assert cut(fight, "oni") == known().gear["katana"].damage


@pytest.mark.parametrize(("foe", "hurt"), [("oni-lord", True), ("furnace-oni", False)])
def test_some_are_proof_against_magic_fire_too(foe, hurt):
    assert bool(cut(skirmish(samurai("aki", gear=("flame-katana",)), npc(foe), range=3), foe)) == hurt


def test_a_mundane_critical_strike_does_nothing_to_the_invulnerable():
    fight = skirmish(samurai("aki", void=4), npc("ash-goblin", "imp")).draw("aki")
    fight.act("aki", "strike:imp", roll=f"{HIT} opportunity opportunity", spend={"critical": 1})
    assert fight["imp"].wounds == 0 and "leaves no mark" in fight.told


def facing(roll, *foes, **answers):
    """Honor rank 1 adds 3 to 3k3."""
    fight = skirmish(samurai("aki", honor=10, void_points=1), [npc(foe) for foe in foes])
    fight.begin_round(d10=[roll], **answers)
    return fight


@pytest.mark.parametrize(
    ("roll", "afraid", "out"), [([8, 7, 7], False, ""), ([7, 7, 7], True, ""), ([4, 2, 2], True, ""), ([3, 2, 2], False, "fled")]
)  # fmt: skip
def test_fear_is_rolled_once_against_five_times_the_highest_rating(roll, afraid, out):
    fight = facing(roll, "ogre", "whispering-oni")
    fight.begin_round()
    assert (fight.has("aki", "afraid"), fight["aki"].out) == (afraid, out)
    assert fight.told.count("Willpower against Fear") == 1 and "TN 25" in fight.told


def test_the_afraid_lose_skill_dice_first_and_void_until_it_is_down():
    fight = facing([1, 1, 1], "ogre")
    assert fight.check("aki", "fitness", "air", 1).pool[:2] == (2, 0)
    assert d10.prepare(fight.game, fight["aki"], "", "water", "unarmed").dice.rolled == 2
    assert not fight["aki"].void_points
    fight["ogre"].out = "fled"
    fight.run(fight.game.fire(hooks.TURN_START, fight["aki"], None))
    assert (fight.has("aki", "afraid"), fight["aki"].void_points) == (False, 1)


def test_running_from_fear_is_dishonorable():
    fight = facing([], "ogre", fear="run")
    assert (fight["aki"].out, fight["aki"].honor, fight.game.conflict.result) == ("fled", 9, "fled")


@pytest.mark.parametrize(
    ("inside", "amount", "beheaded", "rises"),
    [(True, 0, False, True), (True, 0, True, False), (False, 29, False, False), (False, 30, False, True)],
)
def test_the_dead_rise(inside, amount, beheaded, rises):
    fight = skirmish(samurai("aki"), [rival("foe"), rival("other")])
    if inside:
        place(fight.game, fight["aki"], Effect("in-the-shadowlands"))
    gain(fight.game, fight["foe"], "test", amount)
    fight["foe"].dead = True
    fight.end_round()
    if beheaded:
        fight.act("aki", "the-dead-rise:foe")
    fight.end_round(d10=[[5]])
    assert "risen-foe" not in fight.game.world.present
    fight.end_round(d10=[[6]])
    assert ("risen-foe" in fight.game.conflict.fighters) == rises


def gifted(power, scene=skirmish, **more):
    play = scene(samurai("aki", power), rival("foe"), **more)
    gain(play.game, play["aki"], "test", 20)
    return play


def test_there_are_a_dozen_powers():
    assert [len(grade) for grade in POWERS] == [5, 4, 3]


@pytest.mark.parametrize(
    ("power", "tag"),
    [("eyes-of-the-pit", "darkness"), ("carrion-nose", "tracking"), ("honeyed-rot", "deceit"), ("spiders-grip", "climbing")],
)  # fmt: skip
@pytest.mark.parametrize("public", [False, True])
def test_a_minor_power_eases_a_check_and_may_be_seen(power, tag, public):
    play = gifted(power, narrative, public=public)
    assert play.check("aki", "survival", "air", 4, tags=[tag], extras=[power]).tn.total == 2
    assert counted(play["aki"], "sorcery") == public


def test_dead_nerves_blunt_one_blow():
    fight = gifted("dead-nerves")
    assert [harm(fight, "aki", 5, by="foe") for _ in range(2)] == [1, 5]


@pytest.mark.parametrize(
    ("power", "ring", "dealt", "left"), [("black-bile", "water", 5, 6), ("drink-the-breath", "air", 7, 2)]
)
def test_the_powers_that_attack(power, ring, dealt, left):
    fight = gifted(power)
    fight["aki"].wounds = 6
    fight.act("aki", f"{power}:foe", ring, HIT)
    assert (fight["foe"].wounds, fight["aki"].wounds) == (dealt, left)


def test_crawling_flesh_heals():
    fight = gifted("crawling-flesh")
    fight["aki"].wounds = 9
    fight.act("aki", "crawling-flesh")
    assert fight["aki"].wounds == 3


def test_borrowed_sinew_adds_damage():
    fight = gifted("borrowed-sinew").draw("aki")
    fight.act("aki", "strike:foe", roll=HIT, extras=["borrowed-sinew"])
    assert fight["foe"].wounds == known().gear["katana"].damage + 3


def test_the_face_beneath_brings_strife():
    fight = gifted("the-face-beneath")
    fight.act("aki", "the-face-beneath")
    assert fight["foe"].strife == 5


def test_hide_of_the_oni_is_carapace():
    fight = gifted("hide-of-the-oni")
    fight.act("aki", "hide-of-the-oni")
    assert harm(fight, "aki", 5, by="foe") == 2


def test_not_yet_refuses_one_death():
    fight = gifted("not-yet")
    fight.run(kill(fight.game, fight["aki"]), d10=[[8]])
    assert (fight["aki"].dead, points(fight["aki"])) == (False, 28)
    fight.run(kill(fight.game, fight["aki"]))
    assert fight["aki"].dead


def test_a_void_point_gained_while_afraid_cannot_be_spent_either():
    fight = facing([1, 1, 1], "ogre")
    fight["aki"].abilities.append("faint-hearted")
    fight.check("aki", "fitness", "air", 3, tags=("blood",))
    assert ("gains a Void point" in fight.told, fight["aki"].void_points) == (True, 0)
