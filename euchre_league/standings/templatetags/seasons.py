"""`{% load seasons %}`: a season's points, and who played for whom."""

from django import template

from euchre_league.standings.tables import marks

register = template.Library()

register.filter("season_points", marks.points)
register.simple_tag(marks.played_by)
