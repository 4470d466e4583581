"""Imports a sheet of totals as nights."""
