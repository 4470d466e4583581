"""Keeping a league's book in step with its games. docs/speed.md has the method."""
