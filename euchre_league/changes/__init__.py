"""The list of what has changed in a league, by which a program keeps a copy in step."""
