"""Keeping a league's book in step with its games. docs/standings.md has the method."""
