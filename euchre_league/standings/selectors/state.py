"""All that a view's figures depend on, read without adding any of them up."""

from django.utils import timezone

from euchre_league.standings.selectors.view import InView
from euchre_league.standings.validity import VERSION


def figures_state(view: InView) -> object:
    """Plain values that differ whenever the view's figures may, as for an ETag."""
    league, period = view.league, view.period
    season = period.season and (period.season.pk, period.season.name, view.whole_season is None)
    roster = [
        (each.pk, each.name, each.guest, each.retired, each.forgotten, each.merged_into_id)
        for each in view.roster.values()
    ]
    return (
        (VERSION, view.last_step, view.up_to_date, league.revision),
        (league.kind, league.ranking, league.usual_variant, league.day_of(timezone.now())),
        (period.first, period.last, season, view.variant, view.ranking.as_dict()),
        roster,
    )
