"""A whole league as one JSON file, and back again. docs/export.md has the format."""
