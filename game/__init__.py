"""What the player touches."""
