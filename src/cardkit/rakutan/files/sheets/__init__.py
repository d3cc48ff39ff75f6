"""A set as a spreadsheet, with a row for each card."""
