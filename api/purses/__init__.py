"""A night's purse and a season's pot."""
