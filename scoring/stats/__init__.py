"""What a player did, counted: in a hand, in a game, and over many games."""
