"""Reads the caller's address and scheme from a trusted proxy's headers."""

import ipaddress
from collections.abc import Callable, Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def trusted_proxy(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Sets REMOTE_ADDR and the scheme from a trusted proxy's headers, and drops anyone else's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META |= forwarded(request.META)
        request.META.pop("HTTP_X_FORWARDED_FOR", None)
        request.META.pop("HTTP_X_FORWARDED_PROTO", None)
        return get_response(request)

    return middleware


def forwarded(environ: Mapping[str, Any]) -> dict[str, str]:
    """The caller's address and scheme, if the request came through a trusted proxy."""
    chain = environ.get("HTTP_X_FORWARDED_FOR", "")
    scheme = environ.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip()
    peer = _parse(environ.get("REMOTE_ADDR", "")) if chain or scheme else None
    if not (peer and _is_trusted(peer)):
        return {}
    found = {"REMOTE_ADDR": str(_caller(peer, chain))}
    return found | {"wsgi.url_scheme": scheme} if scheme in ("http", "https") else found


def _caller(peer: Address, chain: str) -> Address:
    """The last untrusted address in X-Forwarded-For. Anything before it may be forged."""
    for word in reversed(chain.split(",")):
        if (earlier := _parse(word)) is None:
            break
        peer = earlier
        if not _is_trusted(peer):
            break
    return peer


def _parse(word: str) -> Address | None:
    try:
        address = ipaddress.ip_address(word.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)
