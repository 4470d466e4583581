"""Progressive nights: who plays whom, and where."""
