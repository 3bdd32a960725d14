"""The Taint, and the creature rules: Carapace, Fear and Invulnerability."""
