"""Who may make a call. A refusal is a `Problem`, so that a private league answers 404."""

from typing import Any

from django.conf import settings
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from api.authentication import KeyAuthentication
from euchre_league.leagues.access import require_sign_up
from euchre_league.leagues.models import Role


class HasRole(BasePermission):
    """Requires the role that the view's `roles` names for the method."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if view.role is not None:
            view.access.require(view.role)
            if request.method not in SAFE_METHODS:
                KeyAuthentication().enforce_csrf(request)
        return True


class MayRestore(BasePermission):
    """Requires an organiser's key, which opens nothing else of a deleted league."""

    def has_permission(self, request: Request, view: Any) -> bool:
        view.access.require_to_restore()
        KeyAuthentication().enforce_csrf(request)
        return True


class MaySignUp(BasePermission):
    """Where sign-up is closed, a write requires the view's `sign_up_role` in some league."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method == "POST" and not settings.SIGNUP_OPEN:
            role: Role = view.sign_up_role
            require_sign_up(request, role)
            KeyAuthentication().enforce_csrf(request)
        return True
