"""Only until api/standings is converted."""

from api.organising.serializers import LeagueSeasonSerializer


def season_json(season):
    return LeagueSeasonSerializer(season).data
