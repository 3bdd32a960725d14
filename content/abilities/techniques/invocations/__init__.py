"""Invocations, and the machinery that rituals and maho share with them."""
