"""The WSGI application. Loading it collects static files, and starts backups and any worker."""

import os

import django
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from euchre_league.server.static_files import collect_static

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchre_league.settings")

# Before WhiteNoise's middleware is made, since it lists the files once.
django.setup()
collect_static()

application = get_wsgi_application()

# Import every view now: two threads that import the same modules at once can deadlock.
get_resolver().url_patterns  # noqa: B018

from euchre_league.server.backups.schedule import start_daily_backups  # noqa: E402

start_daily_backups()

if not settings.REDIS_URL:
    from euchre_league.server.worker import start_embedded

    start_embedded()
