"""The interface to a game: `Game`, views, positions, shorthand and records."""
