"""The sign-in decorator and the redirect that account pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

View = Callable[..., HttpResponse]


def signed_in(view: View) -> View:
    """Require an account, and call the view with `(request, user, …)`."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, *more: Any, **path: Any) -> HttpResponse:
        if not isinstance(request.user, User):
            return redirect("accounts:account")
        return view(request, request.user, *more, **path)

    return guarded


def done(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("accounts:account")
