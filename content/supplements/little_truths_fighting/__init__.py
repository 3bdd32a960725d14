"""Little Truths, by Sean C. Riley: Push, two weapons, reach, improvised weapons, grappling and sumai."""
