"""Keeps a league's snapshot in step with its games. docs/standings.md has the method."""
