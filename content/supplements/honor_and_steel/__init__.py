"""Honor and Steel: a province to hold, and the house rules of a long live campaign."""
