"""What other sites show of a league: the previews of its links, and its embedded table."""
