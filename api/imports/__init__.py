"""Importing a file into a league."""

from api.imports.urls import urlpatterns as urlpatterns
