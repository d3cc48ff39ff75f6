"""The commands of `cardkit rso`."""
