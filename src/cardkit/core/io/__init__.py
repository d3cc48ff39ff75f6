"""Files, TOML, strict conversion and HTML."""
