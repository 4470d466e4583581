"""Takes what was read from a file into a league: preview, store in batches, and undo."""
