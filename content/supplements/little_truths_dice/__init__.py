"""Little Truths, by Sean C. Riley: the spare die, free raises and mishaps."""
