"""The Celery application. Each app declares its tasks in tasks.py, with @shared_task."""

import os
import sys

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchre_league.settings")
# A worker would run Django's checks at every start, and an embedded one beside the first requests.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")
# These outrank our settings, and on this computer they would be another application's.
for _name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND"):
    os.environ.pop(f"CELERY_{_name}", None)

# Celery puts the current folder first on the path, where any stray file could pass for a module.
_path = sys.path.copy()
app = Celery("euchre_league")
sys.path[:] = _path

app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # For every thread, not only the one that imported this module.
app.autodiscover_tasks()
