"""Scripts and a story's progress."""
