"""Little Truths, by Sean C. Riley: hit locations, Destiny Rank, burns, falls, drink and breaking things."""
