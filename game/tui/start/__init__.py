"""The screens between the title and the story."""
