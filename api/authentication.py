"""Who is calling: the holder of a bearer key, or a browser with its cookies."""

from typing import Any

from django.contrib.auth import get_user
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from euchre_league.base.exceptions import Problem
from euchre_league.leagues.keyring import bearer_token


class KeyAuthentication(SessionAuthentication):
    """Sets `request.auth` to the bearer token, if any, and `request.user` to the account.

    It refuses nobody. Which keys count depends on the league or the game, so `HasRole` looks
    them up, and only when the call needs one.
    """

    def authenticate(self, request: Request) -> tuple[Any, str | None]:
        return SimpleLazyObject(lambda: get_user(request)), bearer_token(request)

    def enforce_csrf(self, request: Request) -> None:
        """Guards a write that cookies allowed. A key's cookie allows some with nobody signed in."""
        if request.auth is not None:  # Another site's page can't send a bearer key.
            return
        try:
            super().enforce_csrf(request)
        except PermissionDenied:
            detail = _("Nothing was changed. Reload the page and try again.")
            raise Problem(403, "csrf_failed", detail) from None
