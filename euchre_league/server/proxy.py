"""Believing a proxy about who is calling, and over what."""

import ipaddress
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def trusted_proxy(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Sets REMOTE_ADDR and the scheme from a trusted proxy's headers, and drops anyone else's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        chain = request.META.pop("HTTP_X_FORWARDED_FOR", "")
        scheme = request.META.pop("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip()
        peer = _parse(request.META.get("REMOTE_ADDR", "")) if chain or scheme else None
        if peer and _is_trusted(peer):
            request.META["REMOTE_ADDR"] = str(_caller(peer, chain))
            if scheme in ("http", "https"):
                request.META["wsgi.url_scheme"] = scheme
        return get_response(request)

    return middleware


def _caller(peer: Address, chain: str) -> Address:
    """Each proxy appends whom it heard from, so only the right-hand end can be believed."""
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
