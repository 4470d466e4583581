"""The WSGI application. Without Redis, loading it also starts the worker."""

import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchre_league.settings")

application = get_wsgi_application()

# Import every view now: two threads that import the same modules at once can deadlock.
get_resolver().url_patterns  # noqa: B018

if not settings.REDIS_URL:
    from euchre_league.server.worker import start_embedded

    start_embedded()
