"""What has changed in a league since a cursor."""
