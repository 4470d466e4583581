"""A whole league as JSON, and its tables as spreadsheets."""
