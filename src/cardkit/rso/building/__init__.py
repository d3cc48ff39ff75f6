"""From an idea or a broken list to a legal deck."""
