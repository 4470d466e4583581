"""Addresses that work on someone else's phone."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.http import url_has_allowed_host_and_scheme

ONLY_THIS_COMPUTER = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}


def shareable_url(request: HttpRequest, path: str) -> str:
    """The full address of a path, for a QR code or a link to pass on."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if settings.LAN_URL and split_domain_port(request.get_host())[0] in ONLY_THIS_COMPUTER:
        return f"{settings.LAN_URL}{path}"
    return request.build_absolute_uri(path)


def printed_url(path: str) -> str:
    """The full address of a path, for a command, which has no request to take it from."""
    if origin := settings.PUBLIC_URL or settings.LAN_URL:
        return f"{origin}{path}"
    return f"{path}  (put the server's address in front)"


def own_path(request: HttpRequest, address: str) -> str:
    """The path and query of an address on this site, to go back to. Empty for any other."""
    if not url_has_allowed_host_and_scheme(address, {request.get_host()}):
        return ""
    path = urlsplit(address)._replace(scheme="", netloc="").geturl()
    # A path that starts with two slashes names another site.
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""
