"""Serializers for the requests and the answers about nights."""
