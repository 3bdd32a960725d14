"""The intrigue: a contest of words, for objectives that each side may keep to itself."""
