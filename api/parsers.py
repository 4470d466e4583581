"""Parsing a request's JSON, within the limits that docs/limits.md states."""

import json
from collections.abc import Mapping
from typing import IO, Any, NoReturn

from django.utils.translation import gettext as _
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.request import Request

from euchre_league.base.exceptions import Problem, invalid

LARGEST_JSON = 1024 * 1024
DEEPEST_JSON = 16


class JSONOnlyNegotiation(DefaultContentNegotiation):
    """Ignores `Accept`, so that no call answers 406."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        request = (parser_context or {})["request"]
        if int(request.META.get("CONTENT_LENGTH") or 0) > LARGEST_JSON:
            detail = _("A request holds %(size)s MB at most.") % {"size": LARGEST_JSON >> 20}
            raise Problem(413, "too_large", detail)
        try:
            body = _DECODER.decode(stream.read(LARGEST_JSON).decode("utf-8-sig"))
        except RecursionError:
            raise _too_deep() from None
        except ValueError as error:
            where = f" ({error.lineno}:{error.colno})" if hasattr(error, "colno") else ""  # type: ignore[attr-defined]
            raise invalid("body", _("The body is not valid JSON.") + where, "malformed") from None
        if not isinstance(body, dict):
            raise invalid("body", _("The body must be a JSON object."), "malformed")
        _check_depth(body)
        return body


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise invalid(name, _("“%(name)s” is given twice.") % {"name": name})
        fields[name] = value
    return fields


def _whole(digits: str) -> int:
    """Python refuses thousands of digits. Twenty are too many for any field, which then says so."""
    return int(digits[:20])


def _not_a_number(word: str) -> NoReturn:
    raise ValueError(word)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_whole, parse_constant=_not_a_number
)


def _check_depth(body: dict[str, Any]) -> None:
    level: list[Any] = [body]
    for _depth in range(DEEPEST_JSON):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inside for each in values if isinstance(each, dict | list)]
        if not level:
            return
    raise _too_deep()


def _too_deep() -> Problem:
    detail = _("JSON may nest %(levels)s levels deep at most.") % {"levels": DEEPEST_JSON}
    return Problem(413, "too_deep", detail, field="body")
