"""Kiho: the techniques of the monasteries."""
