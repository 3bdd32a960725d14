"""The rules, with no I/O, clock or global state."""
