"""What both games share. Nothing here knows a card of either."""
