"""A character, and what can happen to one."""
