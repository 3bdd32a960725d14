"""A hero as a file: Markdown, a printable page, or TOML."""
