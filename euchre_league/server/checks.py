"""What `check --deploy` adds to Django's own checks."""

from typing import Any

from django.conf import settings
from django.core import checks

REDIRECT_LOOP = "Pages will redirect in a loop until EUCHRE_TRUSTED_PROXIES names the proxy."


def redirects_in_a_loop() -> bool:
    return bool(settings.SECURE_SSL_REDIRECT and not settings.TRUSTED_PROXIES)


def check_proxy(**options: Any) -> list[checks.CheckMessage]:
    return [checks.Warning(REDIRECT_LOOP, id="server.W001")] if redirects_in_a_loop() else []
