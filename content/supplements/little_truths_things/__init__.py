"""Little Truths, by Sean C. Riley: item qualities, crafting with raises, weapons, crystal and nemuranai."""
