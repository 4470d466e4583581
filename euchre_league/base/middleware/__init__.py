"""Middleware that every page and API call passes through."""
