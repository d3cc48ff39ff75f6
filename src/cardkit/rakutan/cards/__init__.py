"""The kinds of card, sets of them, and the shipped set."""
