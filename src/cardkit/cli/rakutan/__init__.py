"""The commands of `cardkit rakutan`."""
