"""What a real table needs without a game: decks, the deal, attempts, scores and their checks."""
