"""Sets, setups, results and records as TOML files."""
