"""Standings, stats, ratings and odds."""
