"""Every refusal leaves the API as an RFC 9457 problem."""

from http import HTTPStatus
from typing import Any

from django.http import Http404, JsonResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions

from euchre_league.base.exceptions import Problem, not_found


def exception_handler(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    """DRF's EXCEPTION_HANDLER. None leaves the error to Django, as a 500."""
    problem = _as_problem(error)
    return problem_response(problem) if problem else None


def problem_response(problem: Problem) -> JsonResponse:
    title = HTTPStatus(problem.status).phrase
    body = {"status": problem.status, "code": problem.code, "title": title}
    challenge = {"WWW-Authenticate": "Bearer"} if problem.status == 401 else {}
    return JsonResponse(
        {**body, "detail": problem.detail, **problem.more},
        status=problem.status,
        content_type="application/problem+json",
        headers=problem.headers | challenge,
    )


def _as_problem(error: Exception) -> Problem | None:
    match error:
        case Problem():
            return error
        case Http404():
            return not_found()
        case exceptions.ValidationError():
            return _first_error(error.detail, [])
        case exceptions.UnsupportedMediaType():
            detail = _("This call can't read that Content-Type. Most take application/json.")
            return Problem(415, "unsupported_media_type", detail)
        case exceptions.ParseError():
            return Problem(400, "malformed", str(error.detail), field="body")
        case exceptions.APIException():
            return Problem(error.status_code, error.default_code, str(error.detail))
    return None


def _first_error(detail: Any, path: list[str]) -> Problem:
    while isinstance(detail, dict | list):
        faults = detail.items() if isinstance(detail, dict) else enumerate(detail)
        name, detail = next((name, fault) for name, fault in faults if fault)
        if isinstance(name, str) and name != "non_field_errors":
            path = [*path, name]
    field = path[0] if path else "body"
    code = detail.code if detail.code in ("required", "unknown_field") else "invalid"
    message = _("“%(name)s”: %(fault)s") % {"name": ".".join(path) or field, "fault": detail}
    return Problem(400, code, message, field=field)
