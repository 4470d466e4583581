"""The base class of the download of a night's results."""

from typing import Any

from api.calls import View
from api.fields import id_from
from euchre_league.events.selectors import open_night
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


class NightView(View):
    def open(self, role: Role, path: dict[str, Any]) -> tuple[Access, tuple[Any, ...]]:
        slug, night_id = path.pop("slug"), id_from(path.pop("night")) or 0
        night, access = open_night(self.plain_request, slug, night_id, role)
        return access, (night,)
