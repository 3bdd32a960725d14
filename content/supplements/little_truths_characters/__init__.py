"""Little Truths, by Sean C. Riley: what it adds to making and training a character."""
