"""Euchre itself, in plain Python."""
