"""Answers decisions for NPCs, and suggests answers to players."""
