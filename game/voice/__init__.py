"""Asks a language model to word what an NPC says."""
