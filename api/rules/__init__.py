"""The rules on their own: which there are, and what a game scores under them."""
