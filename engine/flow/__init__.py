"""Rules that pause: decisions, events, random streams and the driver."""
