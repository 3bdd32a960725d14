"""Kata: the techniques of the dōjō."""
