import io
import json
import re
from html.parser import HTMLParser

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from content.catalogue import catalogue
from content.files import ContentError
from content.hero_files import load_hero, ready_made
from engine.character.gear import give
from engine.character.sheet import Item
from game.cli import main
from game.export.files import rendered
from game.setup import Setup, hero_named, store
from game.table import Table
from tests.heroes.kit import reread, same

REN = ready_made()["kakita-ren"].read_text("utf-8")


def ren():
    return load_hero(catalogue(), "kakita-ren")


def load(folder, text):
    (path := folder / "mine.toml").write_bytes(text.encode())
    return load_hero(catalogue(), str(path))


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return (main([str(word) for word in arguments]), *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: re.sub(r"\w+(?= = )|^\[\w+\]", lambda key: key[0].upper(), text, flags=re.M),
        lambda text: (
            text.replace('"kakita-duelist"', '"Kakita DUELIST"')
            .replace('"she"', '"She"')
            .replace('"family"', '"FAMILY"')
        ),
        lambda text: text.replace("melee =", '"Martial Arts [Melee]" =').replace("ninjo =", '"Ninjō" ='),
        lambda text: text.replace('"remark"', '"Inappropriate Remark"').replace(
            '"travelling-clothes"', '"Travelling Coat"'
        ),
        lambda text: text.replace("honor = 60", 'honor = "60"'),
    ],
)
def test_how_it_is_typed_makes_no_difference(tmp_path, edit):
    assert edit(REN) != REN
    same(load(tmp_path, edit(REN)), ren())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("honor =", "honour =", "no field 'honour'. Did you mean 'honor'"),
        ("honor = 60", "", "`honor` is missing"),
        ("honor = 60", "honor = 160", "`honor` is 160. Make it a whole number from 0 to 100"),
        ("honor = 60", "honor = 60\nHonor = 61", "`honor` is given twice"),
        ("air = 3", "air = 2.5", "`rings.air` is 2.5"),
        ("air = 3, ", "", "`rings.air` is missing"),
        ("melee =", "mele =", "`skills`.*Did you mean 'melee'"),
        ("melee = 3", "melee = 3\nxp_toward_rank = 4", "fallen under .skills.. Move it above"),
        ('"iaijutsu"', '"iajutsu"', "`techniques`.*Did you mean 'iaijutsu'"),
        ('"iaijutsu"', '"gossip"', "Move it to `advantages`"),
        ('"katana"', '"katanna"', "`gear`.*Did you mean 'katana'"),
        ('"kakita-duelist"', '"kakita-dualist"', "`school`.*Did you mean 'kakita-duelist'"),
        ('pronouns = "she"', 'pronouns = "xe"', "`pronouns`.*'xe'"),
        ('"Kakita Ren"', "7", "`name` must be text"),
        ('"Kakita Ren"', "Kakita Ren", "not valid TOML.*line 1.*name = Kakita Ren.*straight quotes"),
    ],
)
def test_a_mistake_names_the_file_the_field_and_the_fix(tmp_path, old, new, message):
    with pytest.raises(ContentError, match=f"mine.toml.*{message}"):
        load(tmp_path, REN.replace(old, new, 1))


@given(
    st.text(st.characters(codec="utf-8"), min_size=1, max_size=40).map(lambda text: " ".join(text.split()))
)
def test_any_words_survive_toml(tmp_path_factory, words):
    hero = msgspec.structs.replace(ren(), tell=words)
    assert reread(hero, tmp_path_factory.getbasetemp()).tell == words


def test_what_play_has_changed_is_carried(tmp_path):
    hero = ren()
    hero.abilities.append("lost-eye")
    hero.item("katana").qualities.append("damaged")
    hero.item("katana").refined = "damage"
    hero.gear.append(Item("letter", "", "ransom letter"))
    hero.armor.worn, hero.wounds = False, 5
    for kind in ("sake", "sake", "plated-armor"):
        give(catalogue().gear, hero, kind)
    back = reread(hero, tmp_path)
    assert (back.armor.kind, back.item("sake").count, back.wounds) == ("plated-armor", 2, 0)
    assert (back.item("katana").qualities[-1], back.item("katana").refined) == ("damaged", "damage")
    assert "lost-eye" in back.abilities and "ransom letter" in [item.name for item in back.gear]


def test_text_stays_text():
    words = "<script>x</script> [a](b) *c* &amp;\n# d"
    hero = msgspec.structs.replace(
        ren(), name=words, lord=words, tell=words, past={"blurb": words, "death": words}
    )
    hero.gear[0].name = words
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(rendered(hero, "html"))
    assert "h1" in tags and not tags & {"script", "a", "link", "img"}
    markdown = rendered(hero, "markdown")
    assert markdown.count(r"\<script\>x\</script\> \[a\](b) \*c\* \&amp; \# d") == 6
    assert "<script>" not in markdown


def test_a_created_hero_is_listed_and_played_and_never_overwritten(run):
    made = [
        json.loads(run("create", "--random", "--seed", 4, "--school", "Ikoma Bard", "--rank", 3, "--json")[1])
        for _ in range(2)
    ]
    assert made[1]["id"] == made[0]["id"] + "-2"
    assert (made[0]["sheet"]["school"], made[0]["sheet"]["rank"]) == ("Ikoma Bard", 3)
    assert {each["id"] for each in made} <= {each["id"] for each in json.loads(run("heroes", "--json")[1])}
    assert Table.new(None, Setup(heroes=(made[1]["id"],))).game.hero.name == made[0]["name"]


def test_a_broken_file_does_not_hide_the_other_heroes(run, home):
    (home / "heroes").mkdir(parents=True)
    (home / "heroes" / "broken.toml").write_text("name = ")
    listed = {each["id"]: each for each in json.loads(run("heroes", "--json")[1])}
    assert "not valid TOML" in listed["broken"]["text"] and "hida-tetsu" in listed


def test_creating_line_by_line(run, tmp_path):
    typed = "lion\nback\n9\ncrane\nkakita\nduelist\n1 1\n1 2 3 4 5\nrandom\nsheet\n\nfinish\n"
    code, out, _ = run("create", "--seed", 1, "--out", tmp_path / "a.toml", typed=typed)
    hero = load_hero(catalogue(), str(tmp_path / "a.toml"))
    assert (code, hero.family, hero.school) == (0, "kakita", "kakita-duelist")
    assert {"design", "courtesy", "fitness", "melee"} <= set(hero.skills)
    assert all(words in out for words in ("Now Air 2, Culture 1, Status 35", "from 1 to 7", "each only once"))


def test_creating_in_json(run):
    lines = ['{"choose":["crabb"]}', "nonsense", '{"choose":["Unicorn"]}', '{"say":"/finish"}']
    said = [json.loads(line) for line in run("create", "--json", typed="\n".join(lines))[1].splitlines()]
    assert [each["type"] for each in said] == [
        "decision",
        "error",
        "decision",
        "error",
        "decision",
        "decision",
        "hero",
    ]
    assert said[-1]["sheet"]["clan"] == "Unicorn"


def test_unfinished_questions_save_nothing(run, home):
    code, _, error = run("create", typed="crab\n")
    assert code == 1 and "no hero was saved" in error and not (home / "heroes").exists()


@pytest.mark.parametrize("command", [("create", "--random"), ("export", "hida-tetsu")])
def test_out_replaces_a_file_only_with_force(run, tmp_path, command):
    (path := tmp_path / "a.toml").write_text("mine")
    code, _, error = run(*command, "--out", path)
    assert (code, path.read_text()) == (1, "mine") and "--force" in error
    assert run(*command, "--out", path, "--force")[0] == 0
    assert load_hero(catalogue(), str(path)).rank == 1


def test_export_from_a_campaign(run, home):
    with Table.new(store(), Setup(heroes=("kakita-ren", "hida-tetsu"), name="Two", seed=1)) as table:
        table.say("/export")
        table.say("/export MD")
    assert len(list((home / "exports").iterdir())) == 8
    assert "Name one: kakita-ren, hida-tetsu" in run("export", "--name", "Two")[2]
    assert run("export", "Hida Tetsu", "--name", "Two")[1].startswith("# Hida Tetsu\n")
    assert json.loads(run("export", "kakita-ren", "--format", "HTML", "--json")[1])["text"].startswith(
        "<!doctype"
    )


def test_random_as_a_hero(run):
    hero = hero_named("Random:shiba-guardian:4", 1)
    assert (hero.school, hero.rank, hero_named("random:2", 1).rank) == ("shiba-guardian", 4, 2)
    assert (
        len({hero.name for hero in Table.new(None, Setup(heroes=("random",) * 3, seed=1)).game.heroes}) == 3
    )
    assert "from 1 to 6" in run("export", "random:7")[2]
    assert "Did you mean 'shiba-guardian'" in run("export", "random:shiba")[2]


def test_the_terms_change_line_by_line_and_the_answers_stay(run, tmp_path):
    typed = "crab\n/rank x\n/rank 9\n/with\n/with tain\n/with little-truths\n/rank 2\n/xp 30\nfinish\n"
    code, out, _ = run("create", "--seed", 1, "--out", tmp_path / "a.toml", typed=typed)
    for words in (
        "whole number",
        "from 1 to 6",
        "Name a supplement",
        "Rank 2, with 30 XP",
        "--with little-truths\n",
    ):
        assert words in out
    hero = hero_named(str(tmp_path / "a.toml"), 0)
    assert (code, hero.clan, hero.rank) == (0, "crab", 2)
