"""Seating charts for numbered players, with no league."""
