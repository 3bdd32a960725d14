"""Symbol dice and their exact odds."""
