"""Recaps of a night, a day of games and a season: as pages, text, print and a feed."""
