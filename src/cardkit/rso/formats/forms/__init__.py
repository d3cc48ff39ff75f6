"""A form's export: a table with an entry in each row, and a whole list in one cell."""
