"""Nights and team competitions: who plays whom, and where."""
