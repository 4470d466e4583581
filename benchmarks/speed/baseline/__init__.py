"""The baseline: a bare one-row insert by Django REST framework, on the product's own server."""
