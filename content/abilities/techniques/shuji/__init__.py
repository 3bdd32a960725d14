"""Shūji: the techniques of the court, by ring."""
