"""Plain words: reading what a player types, and answering it as a game master would."""
