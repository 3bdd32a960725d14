"""What the game knows."""
