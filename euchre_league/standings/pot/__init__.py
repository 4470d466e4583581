"""A season's pot: what its nights left for it, and how that is shared out."""
