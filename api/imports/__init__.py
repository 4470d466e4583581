"""Importing a file into a league."""
