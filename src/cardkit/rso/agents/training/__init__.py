"""Learning the agents' network from games that it plays against itself."""
