"""A whole league as JSON, and its tables as spreadsheets."""

from api.exports.urls import urlpatterns as urlpatterns
