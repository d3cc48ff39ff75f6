"""Card types, the pool, names and card files."""
