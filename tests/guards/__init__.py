"""Tests that hold every route of the product to the same rules."""
