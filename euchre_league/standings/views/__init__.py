"""The pages of standings and stats."""
