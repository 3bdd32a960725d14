"""What an idea has settled is not offered again."""

from content.catalogue import catalogue
from content.stories import adventures, script_at
from engine.record import each
from scenes.choices import leads_out


def offered_again(scene):
    """Those on a topic that would set no flag and give no clue beyond what the idea has."""
    for idea in scene.ideas:
        flags = set() if leads_out(idea.success) else set(each(idea.success.set))
        for choice in scene.choices:
            won = choice.success or choice.result
            same = won.set and flags >= set(each(won.set)) and not won.clue and not leads_out(won)
            if choice.topic and same and not any(f"!{flag}" in each(choice.when) for flag in flags):
                yield choice.id


def test_no_choice_asks_a_check_or_a_price_for_what_an_idea_has_won():
    scripts = [
        *(story.script for story in catalogue().stories.values()),
        *map(script_at, adventures().values()),
    ]
    assert not [
        f"{script.id}/{name}/{choice}"
        for script in scripts
        for name, scene in script.scenes.items()
        for choice in offered_again(scene)
    ]
