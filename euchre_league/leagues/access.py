"""Permission checks for one league or one game, shared by the pages and the API."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.leagues import keyring
from euchre_league.leagues.contents import with_contents
from euchre_league.leagues.keys import revoked
from euchre_league.leagues.models import Key, League, Role, Visibility

RANK = {role: rank for rank, role in enumerate(Role.values)}


@dataclass(frozen=True)
class Actor:
    """Who makes a change, for the log. `Actor()` is a command on the server."""

    key_id: str | None = None
    user_id: int | None = None
    narrow: bool = False  # The key opens one game, table, night or calendar, not its whole league.


class Access:
    """A request's permissions in a league, or in one game.

    Keys to the whole league count, and those with one of `scopes`. A `token` stands in for the
    request's own keys.

    Keys are read only when asked for, since watching a league that isn't private needs none.
    """

    def __init__(
        self, request: HttpRequest, league: League | None, *scopes: str, token: str | None = None
    ) -> None:
        self.request = request
        self.token = token
        self.league = league
        self.scopes = {scope for scope in scopes if scope} | ({""} if league else set())

    @cached_property
    def _keys(self) -> list[Key]:
        league_id = self.league.pk if self.league else None
        keys = keyring.keys_of(self.request, self.scopes, self.token)
        return [key for key in keys if key.league_id == league_id and key.scope in self.scopes]

    @cached_property
    def key(self) -> Key | None:
        """The strongest key that is not revoked."""
        live = [key for key in self._keys if key.revoked_at is None]
        return max(live, key=lambda key: (RANK[key.role], not key.scope), default=None)

    @property
    def actor(self) -> Actor:
        key = self.key
        narrow = bool(key and key.scope and key.league_id)
        return Actor(key.pk if key else None, keyring.user_id_of(self.request), narrow)

    def allows(self, role: Role) -> bool:
        if self.league is not None and self.league.deleted_at:
            return False
        private = self.league is not None and self.league.visibility == Visibility.PRIVATE
        if role == Role.WATCHER and not private:
            return True
        return self.key is not None and RANK[self.key.role] >= RANK[role]

    @property
    def can_score(self) -> bool:
        return self.allows(Role.SCOREKEEPER)

    @property
    def can_organise(self) -> bool:
        return self.allows(Role.ORGANISER)

    @property
    def can_restore(self) -> bool:
        """Whether the league is deleted, and this request may still take that back."""
        in_time = self.league is not None and self.league.restorable_until is not None
        return in_time and self.key is not None and self.key.is_organisers

    def require_to_restore(self) -> None:
        """Let in only an organiser, whether the league is deleted or is back already."""
        if not self.can_restore:
            self.require(Role.ORGANISER)

    def require(self, role: Role) -> None:
        if self.allows(role):
            return
        if not self.allows(Role.WATCHER):
            raise not_found()
        if any(RANK[key.role] >= RANK[role] for key in self._keys):
            raise revoked()
        detail = (
            _("Only an organiser can do this. Open the organiser's link on this device first.")
            if role == Role.ORGANISER
            else _("To keep score, open the scorekeeper's link or QR code on this device.")
        )
        if keyring.usable_keys(self.request).exists():
            raise Problem(403, "forbidden", detail)
        raise Problem(401, "key_needed", detail)


def find_league(slug: str, *, even_deleted: bool = False, for_page: bool = False) -> League:
    try:
        league = (with_contents() if for_page else League.objects).get(slug=slug)
    except League.DoesNotExist:
        raise not_found() from None
    if league.deleted_at and not even_deleted:
        raise not_found()
    return league


def may_sign_up(request: HttpRequest, role: Role) -> bool:
    """Whether the request may create things. With sign-up closed, it needs `role` somewhere."""
    return settings.SIGNUP_OPEN or any(
        key.league_id and not key.scope and RANK[key.role] >= RANK[role]
        for key in keyring.usable_keys(request)
    )


def require_sign_up(request: HttpRequest, role: Role) -> None:
    if not may_sign_up(request, role):
        detail = _("This server takes no new sign-ups. Ask whoever runs it for a link.")
        raise Problem(403, "signup_closed", detail)
