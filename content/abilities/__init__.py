"""The behaviour of everything with a name. Any module here is found and loaded."""
