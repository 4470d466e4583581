"""Seeded simulations that show how well ratings and odds cope with luck."""
