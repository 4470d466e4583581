"""Counters of what a player did in a hand, in a game and over many games, and the stats of them."""
