"""The special abilities of NPCs."""
