"""Reads a club's file into games, problems and questions. Nothing here uses the database."""
