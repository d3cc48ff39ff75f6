"""What a line or a cell says by itself, whatever stands around it."""
