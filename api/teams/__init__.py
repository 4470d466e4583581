"""Calls about fixed teams: their competitions, matches and calendars."""
