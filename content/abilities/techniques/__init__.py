"""Kata, kiho, invocations, rituals, shūji and maho."""
