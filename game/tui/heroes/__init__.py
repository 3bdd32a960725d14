"""Making a hero, and spending their XP."""
