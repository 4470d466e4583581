"""The top of a league's front page, and finding and remembering a member's name."""
