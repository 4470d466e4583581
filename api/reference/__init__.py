"""The OpenAPI document, and a page drawn from it that needs no script and no internet."""

from api.reference.openapi import document

__all__ = ["document"]
