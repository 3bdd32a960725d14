"""The twenty questions that make a hero."""
