"""Leagues, their players, seasons and keys."""
