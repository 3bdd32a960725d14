"""Little Truths, by Sean C. Riley: the Empire in the year 1144, the monkey and the nian."""
