"""Teams follow a merge as they are read, so all that a merge must do is ask first."""

from django.utils.translation import gettext as _

from euchre_league.base.problems import Problem
from euchre_league.leagues.models import Player
from euchre_league.teams.models import Member


def check_merge(duplicate: Player, kept: Player) -> None:
    """Refuses two who are partners, or in two pairs of one competition."""
    paired = Member.objects.filter(team__competition__league=kept.league_id, substitute=False)
    seen: dict[int, Player] = {}
    for member in paired.select_related("player", "team__competition"):
        who, competition = member.player_now, member.team.competition
        if who in (duplicate, kept) and seen.setdefault(competition.pk, who) != who:
            detail = _(
                "%(one)s and %(other)s both play in %(competition)s, so they are two people."
            )
            detail %= {"one": duplicate.name, "other": kept.name, "competition": competition.name}
            raise Problem(409, "same_competition", detail, competition=str(competition.pk))
