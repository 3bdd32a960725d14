"""The disadvantages."""

from content.supplements.d10s import one_die
from content.supplements.little_truths_characters.points import priced, ranks
from content.supplements.little_truths_characters.shapes import helped, role, say, with_tn
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.sheet import Effect
from engine.checks.check import Check

SOUND_SLEEP = (6, 10)  # The least roll that spares a night, by rank.

unsung = priced(
    "Unsung", "Nobody has heard of you. Each rank takes 10 from your Glory.", -1, -1, -1, standing="glory"
)
wretched = priced(
    "Wretched", "Virtue never quite took. Each rank takes 10 from your Honor.", -2, -2, -2, standing="honor"
)
social_disadvantage = priced(
    "Social Disadvantage", "Each rank takes 10 from your Status.", -3, -3, -3, standing="status"
)

illiterate = with_tn(
    priced("Illiterate", "You cannot read or write. Composition, and any check that turns on reading, is 3 TN harder. Only a new hero can take it.", -1, ours=True, open_to=lambda _, who: not who.xp_earned),
    lambda check: "reading" in check.tags or check.skill == "composition",
    3,
)  # fmt: skip

mute = with_tn(
    priced(
        "Mute", "You cannot speak, and your Social checks are 2 TN harder. Only a new hero can take it, and no shugenja.", -4,
        open_to=lambda catalogue, who: not who.xp_earned and role(catalogue, who) != "shugenja" and "muteness" not in who.abilities,
    ),
    lambda check: check.group == "social",
    2,
)  # fmt: skip

cursed_by_uragiri_do = with_tn(
    priced("Cursed by Uragiri-dō", "The Realm of Traitors has you watching your friends. A check that anyone helps you with is 2 TN harder.", -4),
    helped,
    2,
)  # fmt: skip


@priced("Romantic", "You fall in love easily and badly. For each rank, Social checks on you by anyone of another sex are 1 TN easier.", -2, -2).on(hooks.TARGETED)  # fmt: skip
def romantic(me: Held, check: Check) -> None:
    if check.group == "social" and check.actor.pronouns not in (me.owner.pronouns, "it"):
        check.tn.add(me.name, -ranks(me.owner, me.id))


shame = priced("Shame", "You cannot believe that anything will come easily. Nothing of your own lowers a check's TN unless you spend a Void point on it.", -2, ours=True)  # fmt: skip


@Ability("rule", "Weight of Shame").on(hooks.MAKING)
def weight_of_shame(me: Held, check: Check) -> None:
    # A rule, since those are asked after everything that the actor holds.
    if shame.id in me.owner.abilities and "void-point" not in check.extras:
        own = check.tn.lines[1 + len(check.attempt.shifts) :]
        if eased := sum(amount for _, amount in own if amount < 0):
            check.tn.add(shame.name, -eased)


@Ability("effect", "Hag-ridden").on(hooks.MAKING)
def hag_ridden(me: Held, check: Check) -> None:
    """Until you sleep soundly, Meditation and checks about tea are 1 TN harder."""
    if check.skill == "meditation" or "tea" in check.tags:
        check.tn.add(nightmares.name, 1)


@priced(
    "Nightmares",
    "Each night roll a d10. Below 6, or at the second rank below 10, you wake with at least 2 strife, and that day Meditation and checks about tea are 1 TN harder.",
    -3, -2,
).when(hooks.NIGHT)  # fmt: skip
async def nightmares(me: Held, _: None) -> None:
    who = me.owner
    drop(who, hag_ridden.id)
    if one_die(me.game) >= SOUND_SLEEP[ranks(who, me.id) - 1]:
        return
    place(me.game, who, Effect(hag_ridden.id, hag_ridden.name, until="never"))
    who.strife = max(who.strife, 2)
    if me.fresh:  # A week of bad nights is told once.
        who.used[me.id] = "scene"
        say(me)
