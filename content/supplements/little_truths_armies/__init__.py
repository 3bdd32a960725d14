"""The mass battle system of Little Truths, by Sean C. Riley."""
