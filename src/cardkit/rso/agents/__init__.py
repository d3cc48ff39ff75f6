"""Players of RSO. They judge cards by their encoded abilities, and never by id."""
