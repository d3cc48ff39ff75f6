"""How a deck is made up, and how it draws."""
