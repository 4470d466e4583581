"""The log of games and hands, and the pages at the table."""
