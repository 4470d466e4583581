"""What an organiser does: players, merges, seasons, keys and the log."""
