"""Sheets that give each player's points for a night, and name no opponents."""
