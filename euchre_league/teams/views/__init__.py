"""The pages of team competitions."""
