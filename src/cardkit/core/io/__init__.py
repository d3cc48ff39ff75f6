"""Files, TOML and strict conversion."""
