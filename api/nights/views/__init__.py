"""The views of nights."""
