"""Middleware for proxies, quotas, body sizes and compression."""
