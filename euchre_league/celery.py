"""The Celery application. Each app declares its tasks in tasks.py, with @shared_task."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchre_league.settings")

app = Celery("euchre_league")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # For every thread, not only the one that imported this module.
app.autodiscover_tasks()
