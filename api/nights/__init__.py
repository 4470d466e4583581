"""Calls that run a night."""
