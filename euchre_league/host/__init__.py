"""The pages of whoever runs the server: every league, health and backups."""
