"""Tables: cutting lines into cells, settling which column is which, and reading the rows."""
