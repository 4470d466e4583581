"""What every app shares: the look, refusals, languages and limits."""
