"""Turns, stances and range, and each kind of conflict."""
