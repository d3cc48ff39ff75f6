"""The public game, its views, and where it starts."""
