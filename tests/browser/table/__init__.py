"""The page at the table, in Chromium."""
