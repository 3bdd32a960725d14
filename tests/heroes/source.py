"""An independent check that a hero is legal, with its own tables, typed from the rules.

It shares no code with the game. It reads the answers that were given, works out the sheet that they must lead
to, and compares. Only what is our own design (charts, outfits, each technique's rank) comes from the catalogue.
"""

from collections import Counter, defaultdict

from content.catalogue import catalogue

RINGS = ["air", "earth", "fire", "water", "void"]
GROUPS = {
    "artisan": "aesthetics composition design smithing",
    "martial": "fitness melee ranged unarmed meditation tactics",
    "scholar": "culture government medicine sentiment theology",
    "social": "command courtesy games performance",
    "trade": "commerce labor seafaring skulduggery survival",
}
GROUP = {skill: group for group, skills in GROUPS.items() for skill in skills.split()}
# Its increases, Status, and what its dissenters may learn.
CLANS = {
    "crab": ("earth fitness", 30, "aesthetics design"),
    "crane": ("air culture", 35, "commerce"),
    "dragon": ("fire meditation", 30, "seafaring"),
    "lion": ("water tactics", 35, "skulduggery"),
    "phoenix": ("void theology", 30, "tactics"),
    "scorpion": ("air skulduggery", 35, "labor"),
    "unicorn": ("water survival", 30, "culture"),
}
FAMILIES = {
    "hida": ("crab", "earth command tactics", 44),
    "hiruma": ("crab", "air skulduggery survival", 39),
    "kaiu": ("crab", "fire smithing labor", 40),
    "kuni": ("crab", "earth survival theology", 40),
    "yasuki": ("crab", "water commerce design", 39),
    "asahina": ("crane", "water aesthetics theology", 40),
    "daidoji": ("crane", "earth fitness tactics", 40),
    "doji": ("crane", "air courtesy design", 44),
    "kakita": ("crane", "fire aesthetics meditation", 44),
    "agasha": ("dragon", "fire medicine smithing", 40),
    "kitsuki": ("dragon", "air government sentiment", 44),
    "mirumoto": ("dragon", "water fitness tactics", 44),
    "togashi": ("dragon", "earth fitness theology", 45),
    "akodo": ("lion", "earth command government", 44),
    "ikoma": ("lion", "air composition performance", 40),
    "kitsu": ("lion", "void survival theology", 40),
    "matsu": ("lion", "fire command fitness", 44),
    "asako": ("phoenix", "air culture theology", 40),
    "isawa": ("phoenix", "fire meditation theology", 44),
    "shiba": ("phoenix", "water courtesy tactics", 40),
    "bayushi": ("scorpion", "fire design courtesy", 44),
    "shosuro": ("scorpion", "air performance courtesy", 40),
    "soshi": ("scorpion", "air design theology", 40),
    "yogo": ("scorpion", "earth composition theology", 39),
    "ide": ("unicorn", "water commerce courtesy", 40),
    "iuchi": ("unicorn", "air fitness theology", 40),
    "moto": ("unicorn", "fire command fitness", 40),
    "shinjo": ("unicorn", "water fitness government", 44),
    "utaku": ("unicorn", "earth fitness tactics", 44),
}
USUAL = "kata shuji ritual"
# Clan, Honor, rings, how many of which skills, kinds of technique, ability, capstone, starting techniques.
SCHOOLS = {
    "hida-defender": ("crab", 40, "earth water", 5, "fitness melee ranged unarmed meditation survival tactics", USUAL,
        "way-of-the-crab", "the-mountain-does-not-fall", [(1, "lord-hidas-grip"), (1, "striking-as-earth striking-as-water")]),
    "kuni-purifier": ("crab", 35, "fire water", 3, "melee medicine sentiment skulduggery survival theology", "invocation kata ritual",
        "gaze-into-shadow", "purge-the-darkness",
        [(4, "armor-of-earth jade-strike commune-with-the-spirits threshold-barrier"), (1, "striking-as-earth striking-as-fire")]),
    "doji-diplomat": ("crane", 50, "air water", 5, "aesthetics composition courtesy culture design government ranged", USUAL,
        "speaking-in-silence", "the-ladys-grace", [(1, "cadence shallow-waters whispers-of-court"), (1, "lady-dojis-decree")]),
    "kakita-duelist": ("crane", 50, "earth air", 5, "design courtesy fitness melee meditation sentiment smithing", USUAL,
        "way-of-the-crane", "strike-with-no-thought", [(1, "iaijutsu"), (1, "shallow-waters weight-of-duty")]),
    "kitsuki-investigator": ("dragon", 45, "air water", 5, "culture government melee medicine sentiment skulduggery survival", USUAL,
        "kitsukis-method", "eyes-betray-the-heart", [(1, "striking-as-air striking-as-water"), (1, "shallow-waters")]),
    "togashi-tattooed-order": ("dragon", 40, "earth void", 4, "fitness melee unarmed meditation survival theology", "kiho ritual shuji",
        "blood-of-the-kami", "blood-of-the-dragon",
        [(1, "lord-togashis-insight"), (3, "earthen-fist earth-needs-no-eyes flame-fist ki-protection water-fist")]),
    "akodo-commander": ("lion", 50, "earth water", 5, "command fitness government melee unarmed meditation tactics", USUAL,
        "way-of-the-lion", "akodos-final-lesson", [(1, "striking-as-earth striking-as-water"), (1, "lord-akodos-roar")]),
    "ikoma-bard": ("lion", 45, "water fire", 5, "composition courtesy culture ranged performance sentiment tactics", USUAL,
        "heart-of-the-lion", "lions-pride", [(1, "warriors-resolve"), (1, "fanning-the-flames tributaries-of-trade")]),
    "isawa-elementalist": ("phoenix", 40, "fire water", 3, "composition courtesy medicine meditation performance theology", "invocation shuji ritual",
        "one-with-the-elements", "master-of-elements",
        [(3, "extinguish grasp-of-earth path-to-inner-peace tempest-of-air"), (2, "commune-with-the-spirits divination")]),
    "shiba-guardian": ("phoenix", 45, "earth water", 5, "courtesy fitness melee meditation survival tactics theology", USUAL,
        "way-of-the-phoenix", "stand-of-honor", [(1, "lord-shibas-selflessness"), (1, "striking-as-earth striking-as-water")]),
    "bayushi-manipulator": ("scorpion", 35, "air fire", 5, "courtesy command design unarmed performance sentiment skulduggery", USUAL,
        "weakness-is-my-strength", "little-truths", [(1, "lord-bayushis-whispers"), (1, "cadence rustling-of-leaves")]),
    "shosuro-infiltrator": ("scorpion", 30, "air fire", 5, "courtesy fitness games performance melee unarmed skulduggery", USUAL,
        "the-path-of-shadows", "the-final-silence", [(1, "soaring-slice"), (1, "whispers-of-court sensational-distraction")]),
    "iuchi-meishodo-master": ("unicorn", 40, "earth water", 3, "aesthetics design melee meditation survival theology", "invocation shuji ritual",
        "the-way-of-names", "the-spirits-unbound",
        [(2, "grasp-of-earth jurojins-balm the-rushing-wave"), (1, "commune-with-the-spirits"), (1, "weight-of-duty well-of-desire")]),
    "shinjo-outrider": ("unicorn", 40, "earth fire", 5, "commerce fitness melee ranged medicine survival tactics", USUAL,
        "born-in-the-saddle", "i-will-always-return", [(1, "striking-as-fire striking-as-water"), (1, "lady-shinjos-speed")]),
}  # fmt: skip
# The roll, Honor, Glory, Status, and the highest second roll that gives each result.
HEIRLOOMS = {3: "weapon", 6: "armor", 8: "item", 9: "animal", 10: "holding"}
HERITAGE = {
    "famous-deed": (1, 0, 3, 0, HEIRLOOMS),
    "glorious-sacrifice": (2, 5, 5, 0, HEIRLOOMS),
    "wondrous-work": (3, 0, 5, 0, {3: "aesthetics", 6: "composition", 8: "design", 10: "smithing"}),
    "dynasty-builder": (4, 0, -3, 0, {3: "command", 6: "courtesy", 8: "games", 10: "performance"}),
    "discovery": (5, 0, 3, 0, {3: "culture", 5: "sentiment", 7: "government", 9: "medicine", 10: "theology"}),
    "ruthless-victor": (6, -5, 0, 0, {3: "fitness", 5: "melee", 6: "ranged", 8: "unarmed", 9: "tactics", 10: "meditation"}),
    "elevated-for-service": (7, 3, -3, 0, {2: "commerce", 4: "labor", 6: "medicine", 8: "seafaring", 9: "skulduggery", 10: "survival"}),
    "stolen-knowledge": (8, -5, 0, 0, {3: "kata", 6: "shuji", 7: "ritual", 8: "invocation", 9: "kiho", 10: "maho"}),
    "imperial-heritage": (9, 0, 0, 10, {10: ""}),
    "outsider": (10, 0, -3, 0, {10: ""}),
}  # fmt: skip
TO_LEAVE_RANK = {1: 16, 2: 20, 3: 24, 4: 32, 5: 48}
SPENDS_ONLY = {
    "all-in-jest", "ancestry-unearthed", "artisans-appraisal", "battle-in-the-mind", "bend-with-the-storm",
    "cadence", "crashing-wave-style", "crescent-moon-style", "dazzling-performance",
    "disappearing-world-style", "fanning-the-flames", "iron-forest-style", "iron-in-the-mountains-style",
    "open-hand-style", "pelting-hail-style", "rouse-the-soul", "rushing-avalanche-style",
    "rustling-of-leaves", "sear-the-wound", "sensational-distraction", "shallow-waters",
    "spinning-blades-style", "stirring-the-embers", "stonewall-tactics", "striking-as-air",
    "striking-as-earth", "striking-as-fire", "striking-as-void", "striking-as-water",
    "the-wind-blows-both-ways", "truth-burns-through-lies", "veiled-menace-style", "weight-of-duty",
    "well-of-desire",
}  # fmt: skip


class Tally:
    def __init__(self, answers):
        self.given = defaultdict(list)
        for question, choice in answers:
            self.given[question].append(choice)
        self.values = Counter(dict.fromkeys(RINGS, 1))
        self.abilities, self.gear = [], []
        self.honor = self.glory = self.status = 0

    def take(self, question, among=None):
        """A question with one possible answer is not asked."""
        if among and len(among) == 1:
            return among[0]
        choice = self.given[question].pop(0)
        assert among is None or choice in among, f"{choice} is no answer to {question}"
        return choice

    def raise_each(self, names):
        for name in names.split():
            if self.values[name] == 3:
                kind, alike = ("ring", RINGS) if name in RINGS else ("skill", list(GROUP))
                name = self.take(f"{kind}-overflow", [other for other in alike if self.values[other] < 3])
            self.values[name] += 1

    def trait(self, question, *kinds):
        name = self.take(question)
        assert catalogue().abilities[name].kind in kinds
        self.abilities.append(name)


def _school(tally, hero):
    clan, tally.honor, rings, count, skills, _, ability, _, techniques = SCHOOLS[hero.school]
    assert clan == hero.clan
    tally.raise_each(rings)
    taught = [tally.take("school-skill", skills.split()) for _ in range(count)]
    assert len(set(taught)) == count
    tally.raise_each(" ".join(taught))
    tally.abilities += [ability, f"{clan}-upbringing"]
    for count, names in techniques:
        among = names.split()
        tally.abilities += (
            among if count == len(among) else [tally.take("school-technique", among) for _ in range(count)]
        )


def _life(tally, hero):
    tally.raise_each(tally.take("standout", RINGS))
    if tally.take("clan-view") == "loyal":
        tally.glory += 5
    else:
        tally.raise_each(tally.take("lapse", CLANS[hero.clan][2].split()))
    if tally.take("bushido") == "orthodox":
        tally.honor += 10
    else:
        tally.raise_each(
            tally.take("lapse", ["commerce", "labor", "medicine", "seafaring", "skulduggery", "survival"])
        )
    for kind in ("distinction", "adversity", "passion", "anxiety"):
        tally.trait(kind, kind)
    if tally.take("legacy") == "gift":
        tally.trait("mentor-advantage", "distinction", "passion")
    else:
        tally.trait("mentor-disadvantage", "adversity", "anxiety")
        tally.raise_each(tally.take("mentor-skill", list(GROUP)))


def _heritage(tally, hero, rolls):
    name, gear = tally.take("heritage"), catalogue().gear
    roll, honor, glory, status, table = HERITAGE[name]
    assert len(rolls) == 2
    tally.honor, tally.glory, tally.status = tally.honor + honor, tally.glory + glory, tally.status + status
    result = next(result for highest, result in table.items() if rolls[roll] <= highest)
    if result in GROUP:
        tally.raise_each(result)
    elif name == "stolen-knowledge":
        known = catalogue().abilities.values()
        among = [
            each.id
            for each in known
            if (each.kind, each.rank) == (result, 1) and each.id not in tally.abilities
        ]
        tally.abilities.append(tally.take("stolen", among))
    elif name == "imperial-heritage":
        tally.abilities.append("blessed-lineage")
    elif name == "outsider" and (choice := tally.take("outsider")) != "item":
        old, new = choice.split("-to-")
        tally.values.update({old: -1, new: 1})
        assert tally.values[old] >= 1 and tally.values[new] <= 3
    elif name == "outsider":
        tally.gear.append(tally.take("outsider-item", [kind for kind in gear if gear[kind].rarity <= 6]))
    else:
        kind = "warhorse" if result == "animal" else tally.take("heirloom")
        assert (bool(gear[kind].skill), gear[kind].physical is not None) == (
            result == "weapon",
            result == "armor",
        )
        lost = name == "glorious-sacrifice"
        if result not in ("animal", "holding"):
            item = (
                hero.heirloom
                if lost
                else next(item for item in hero.gear if item.name.startswith("ancestral"))
            )
            added = set(item.qualities) - set(gear[kind].qualities)
            assert len(added) == 2 and tally.take("quality") in added
        if lost:
            assert hero.heirloom.kind == kind
            tally.abilities.append("lost-heirloom")
        elif result == "animal" or kind not in catalogue().schools[hero.school].outfit:
            tally.gear.append(kind)


def _buy(tally, hero, name, rank, highest):
    """Returns its cost, and whether it is on the chart."""
    chart = catalogue().schools[hero.school].charts[rank - 1]
    if name in RINGS or name in GROUP:
        tally.values[name] += 1
        assert tally.values[name] <= highest
        charted = name in RINGS or name in chart.skills or GROUP[name] in chart.skills
        return tally.values[name] * (3 if name in RINGS else 2), charted
    bought = catalogue().abilities[name]
    tally.abilities.append(name)
    if bought.kind == "passion":
        return 3, False
    if bought.kind == "maho":
        assert any(held.startswith("shadowlands-taint") for held in tally.abilities)
        return 3, False
    if name not in chart.techniques:
        assert (
            bought.kind in SCHOOLS[hero.school][5].split()
            and bought.rank <= rank
            and bought.clan in ("", hero.clan)
        )
    charted = name in chart.techniques or bool(
        {bought.kind, f"{bought.ring} {bought.kind}"} & set(chart.kinds)
    )
    return 2 if name in SPENDS_ONLY else 3, charted


def _experience(tally, hero, xp):
    spent = sum(_buy(tally, hero, name, 1, 3)[0] for name in tally.given.pop("xp", ()) if name != "done")
    assert hero.xp == hero.starting_xp == xp - spent >= 0
    rank, toward = 1, 0
    for name in tally.given.pop("service", ()):
        cost, charted = _buy(tally, hero, name, rank, 5)
        assert charted
        if (toward := toward + cost) >= TO_LEAVE_RANK[rank]:
            rank, toward = rank + 1, 0
    assert (hero.rank, hero.xp_toward_rank) == (rank, toward)
    if rank == 6:
        tally.abilities.append(SCHOOLS[hero.school][7])


def check_legal(hero, answers, rolls, xp=24):
    """`answers` are (question, choice) pairs, and `rolls` the two heritage dice, each with its second roll."""
    tally = Tally(answers)
    raised, tally.status, _ = CLANS[hero.clan]
    tally.raise_each(raised)
    clan, raised, tally.glory = FAMILIES[hero.family]
    assert clan == hero.clan and hero.name.lower().startswith(hero.family)
    tally.raise_each(raised)
    _school(tally, hero)
    _life(tally, hero)
    _heritage(tally, hero, rolls)
    assert sum(tally.values[ring] for ring in RINGS) == 10
    _experience(tally, hero, xp)
    school = catalogue().schools[hero.school]
    tally.gear += [*school.outfit, tally.take("outfit", list(school.extras)), "punch", "kick"]

    assert hero.rings | hero.skills == +tally.values
    assert (hero.honor, hero.glory, hero.status) == (tally.honor, tally.glory, tally.status)
    assert sorted(hero.abilities) == sorted(tally.abilities) == sorted(set(tally.abilities))
    assert sorted(item.kind for item in hero.gear for _ in range(item.count)) == sorted(tally.gear)
    kinds = Counter(catalogue().abilities[name].kind for name in hero.abilities)
    assert kinds["passion"] <= 3 and kinds["anxiety"] <= 3
    assert hero.zeni == 50 * school.koku and hero.armor
    assert all(
        [
            hero.lord,
            hero.facts["giri"],
            hero.facts["ninjo"],
            hero.duty,
            hero.longing,
            hero.dear,
            hero.mentor,
            hero.tell,
        ]
    )
