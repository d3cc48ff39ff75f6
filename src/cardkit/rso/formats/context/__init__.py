"""What lines mean beside one another: where a deck ends, headings, titles and prose."""
