"""The base class of the download of a competition's table."""

from typing import Any

from api.calls import View
from api.fields import id_from
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.teams.selectors import find_competition


class CompetitionView(View):
    def open(self, role: Role, path: dict[str, Any]) -> tuple[Access, tuple[Any, ...]]:
        access, (visit,) = super().open(role, path)
        return access, (find_competition(visit.league, id_from(path.pop("competition")) or 0),)
