"""The pages: home, starting a game, the table, the sheet and the list."""
