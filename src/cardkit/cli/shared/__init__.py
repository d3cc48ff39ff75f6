"""The parts of commands that both games share."""
