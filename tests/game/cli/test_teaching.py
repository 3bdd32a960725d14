import pytest


def test_plain_mode_is_coached_before_the_menu_and_only_once(fiverings):
    out = fiverings("play", "--plain", "--seed", "3").out
    assert out.index("Coach: A check") < out.index("(/rules check)") < out.index("What do you do?")
    assert "Coach: A check" not in fiverings("play", "--plain", "--seed", "3").out


def test_json_is_coached_only_when_asked(fiverings):
    def lines(*flags):
        return fiverings("play", "--json", "--seed", "3", *flags, typed=[{"say": ""}] * 3).lines

    bare, coached = lines(), lines("--coach")
    assert next(line for line in coached if line.get("kind") == "coach")["source"] == "check"
    assert [line for line in coached if line.get("kind") != "coach"] == bare == lines()


def test_odds_gives_the_strife_to_expect(fiverings):
    assert fiverings("odds", "--ring", "1", "--tn", "1", "--json").lines[0]["strife"] == pytest.approx(0.5)
    assert "0.50 strife" in fiverings("odds", "--ring", "1").out


def test_the_plain_demonstration_plays_to_its_end_unattended(fiverings):
    run = fiverings("demo", "--plain", "--pace", "0")
    assert run.out.count("The game takes:") == run.out.count("\nWhy: ") > 30
    assert run.out.endswith("The end.\n")
    assert "Wet Beacon" not in fiverings("saves").out


def test_the_plain_demonstration_is_stepped_and_taken_over(fiverings):
    run = fiverings("demo", "--plain", "--paused", typed=["", "+", "what", "", "t", "/look"])
    assert run.out.count("\nWhy: ") == 3
    assert "About 7 seconds" in run.out
    assert "Campaign: The Wet Beacon" in run.out
    assert "The Wet Beacon" in fiverings("saves").out
    assert "Campaign" not in fiverings("demo", "--plain", "--paused").out
