"""The rules of play. No module here names a card."""
