import pytest
from msgspec.structs import replace

from content.arenas import arena_script, arenas, can_stand_in, only, written
from engine.conflict import encounters
from engine.conflict.procedure import fighters
from engine.flow.decision import Refusal
from engine.record import each
from engine.story.script import Aim, Host
from engine.story.validation import mistakes
from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes import tactics
from scenes.bots import play, random_bot
from scenes.loop import new_game, step
from tests.kit import catalogue, samurai

ALL = [f"{kind}/{scene}" for kind in CONFLICT_KINDS for scene in written(arenas(kind))]
PARTY = ("kakita-ren", "hida-tetsu", "doji-sayuri")


def scenes(kind):
    return [arenas(kind).scenes[name] for name in written(arenas(kind))]


@pytest.mark.parametrize("kind", CONFLICT_KINDS)
def test_every_scene_is_sound_and_a_draw_is_called_one(kind):
    script = arenas(kind)
    assert len(written(script)) >= 6
    for name in script.scenes:
        story = only(script, name)
        assert mistakes(story, catalogue()) == []
        assert story.scenes[name].draw.ending == "drawn"
    assert script.endings["drawn"].name != script.endings["lost"].name


def test_between_them_the_arenas_show_everything():
    aims = {(aim.kind, bool(aim.by)) for scene in scenes("intrigue") for aim in scene.aims}
    assert len(aims) == 4 * 2
    duels = scenes("duel")
    assert {scene.objective for scene in duels} == {"first-strike", "first-blood", "death"}
    assert any(scene.intent for scene in duels) and len({scene.weapon for scene in duels}) > 2
    fights = scenes("skirmish")
    assert {scene.ambushed for scene in fights} == {None, "heroes", "foes"}
    qualities = {
        name.partition(":")[0]
        for scene in fights
        for ground in scene.terrain
        for name in each(ground.qualities)
    }
    assert qualities == {"dangerous", "defiled", "entangling", "hallowed", "imbalanced", "obscuring"}
    groups = {
        encounters.budget_in(name)[0] for scene in fights for name in scene.foes if name.startswith("@")
    }
    assert groups == {profile.group for profile in catalogue().profiles.values()}
    for side in (0, 1):
        assert {scene.armies[side].kind for scene in scenes("battle")} == set(catalogue().armies)


@pytest.mark.parametrize("arena", ALL)
def test_every_scene_plays_to_an_ending(arena):
    for heroes, bot in ((PARTY[2:], tactics.answer), (PARTY[:2], random_bot(len(arena), stubborn=True))):
        game = build(Setup(arena=arena, heroes=heroes, seed=1))
        play(game, bot, checked=True)
        assert game.world.progress.ending in game.script.endings


@pytest.mark.parametrize("arena", ALL)
def test_the_opposition_matches_any_party(arena):
    kind = arena.partition("/")[0]
    for heroes, rank in ((1, 1), (1, 3), (1, 6), (2, 2), (3, 1), (3, 4), (5, 1), (5, 6)):
        party = [samurai(f"hero{number}", rank=rank) for number in range(heroes)]
        game = new_game(catalogue(), arena_script(catalogue(), arena, (), 0), party, heroes + rank)
        opening = step(game)
        try:
            decision = opening.send(None)
            while True:
                decision = opening.send(tactics.answer(game, decision))
        except StopIteration:
            pass
        ours, theirs = (
            sum(
                encounters.rank_of(catalogue(), who, kind)
                for who in fighters(game, side)
                if kind != "battle" or not is_filler(game, who)
            )
            for side in ("heroes", "foes")
        )
        # The book calls half the party's rank easy, and one and a half times it outmatched.
        assert 0.5 < theirs / ours < 1.5, (heroes, rank, theirs)


def is_filler(game, who):
    return (
        who.profile == catalogue().armies[game.scene.armies[who.side == "foes"].kind].officer
        and who.id not in game.script.cast
    )


def test_the_seed_picks_among_all_the_written_scenes():
    picked = {arena_script(catalogue(), "battle", (), seed).start for seed in range(60)}
    assert picked == set(written(arenas("battle")))


@pytest.mark.parametrize(
    ("arena", "foes", "said"),
    [
        ("brawl", (), "no kind of conflict 'brawl'"),
        ("duel/brige", (), "Did you mean 'bridge'"),
        ("duel/bridge", ("ronin",), "Leave out --foe"),
        ("duel", ("ronni",), "Did you mean 'ronin'"),
        ("duel", ("ronin", "ronin"), "for 1 foe, not 2"),
        ("duel", ("bandit",), "no place in this kind"),
        ("duel", ("ronin+vetran",), "Did you mean 'veteran'"),
        ("intrigue", ("bear",), "no place in this kind"),
        ("skirmish", ("wolf",) * 13, "for 12 foes, not 13"),
        ("skirmish", ("",), "no foe ''"),
        ("battle", ("hord",), "Did you mean 'horde'"),
        ("battle", ("horde", "samurai"), "one enemy army"),
        ("battle", ("horde+veteran",), "takes no template"),
        ("", ("ronin",), "Add --arena"),
    ],
)
def test_a_bad_arena_or_foe_is_refused_with_its_cause(arena, foes, said):
    with pytest.raises(Refusal, match=said):
        build(Setup(arena=arena, foes=foes, seed=1))


def transcript(arena, *foes):
    game, told = build(Setup(arena=arena, foes=foes, seed=1)), []
    play(game, tactics.answer, watch=told.extend, checked=True)
    return " ".join(event.text for event in told)


def test_a_chosen_foe_in_an_intrigue_is_called_what_it_is():
    assert "who goes through is the ogre," in transcript("intrigue", "Ogre+scheming", "clerk")


def test_a_battle_takes_an_army_and_its_leaders():
    assert "(Shadowlands horde)" in transcript("battle", "horde")
    assert (
        "General " in transcript("battle", "general", "conscripts").partition("(Peasant conscripts)")[2][:60]
    )


@pytest.mark.parametrize("kind", ["intrigue", "battle"])
def test_all_sorts_of_foe_can_be_chosen(kind):
    for name in [name for name, profile in catalogue().profiles.items() if can_stand_in(kind, profile)][::7]:
        assert "Round 1" in transcript(kind, name)


def heard(**fields):
    return Aim(**{"kind": "appeal", "label": "to be heard", "target": "steward"} | fields)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"aims": (heard(target=""),)}, "the aim 'to be heard' needs a target"),
        (
            {"aims": (heard(target="stewart"),)},
            "no cast member in this scene called 'stewart'. Did you mean 'steward'?",
        ),
        ({"aims": (heard(), heard(by="steward"))}, "no foe in this scene called 'steward'"),
        (
            {"aims": (heard(kind="rumor", target="creditor", points=4),)},
            "has 1 listener, and needs at least 2",
        ),
        ({"aims": (heard(), heard(kind="rumor", by="creditor"))}, "has 0 listeners, and needs at least 2"),
        ({"aims": (heard(by="creditor"),)}, "an intrigue needs an aim for the heroes"),
        ({"aims": (heard(lines=("{nobody} speaks.",)),)}, "for the slot 'nobody'"),
        ({"escalates": ("battle",)}, "a battle needs two armies"),
        ({"armies": (Host("Ours"), Host("Theirs", "hoard"))}, "no kind of army 'hoard'"),
        ({"foes": ("creditor", "@courtier")}, "no group 'courtier'. Did you mean 'courtiers'?"),
        ({"foes": ("creditor", "@courtiers*lots")}, "should look like '@bandits' or '@bandits*1.5'"),
        ({"allies": ("@courtiers",)}, "'courtiers' is a group. Only foes can be drawn from one"),
    ],
)
def test_a_mistake_in_aims_armies_or_groups_is_named(change, said):
    story = only(arenas("intrigue"), "granary")
    story = replace(story, scenes={"granary": replace(story.scenes["granary"], **change)})
    (found,) = mistakes(story, catalogue())
    assert found.startswith("[scenes.granary]") and said in found
