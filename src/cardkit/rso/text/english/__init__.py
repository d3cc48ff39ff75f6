"""RSO in English."""
