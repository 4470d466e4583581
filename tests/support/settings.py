"""The product's settings, kept away from any real data that the environment points to."""

import atexit
import os
import shutil
import sys
import tempfile

for _name in list(os.environ):
    if _name in {"DATABASE_URL", "REDIS_URL"} or (
        _name.startswith("EUCHRE_") and _name not in ("EUCHRE_REFERENCE_DATA", "EUCHRE_QUEUE_SEEDS")
    ):
        del os.environ[_name]

os.environ["EUCHRE_DATA_DIR"] = tempfile.mkdtemp(prefix="euchre-tests-")
os.environ["EUCHRE_RATE_LIMITS"] = "off"
atexit.register(shutil.rmtree, os.environ["EUCHRE_DATA_DIR"], ignore_errors=True)

# Django is set up before pytest has read its options, and xdist's workers get only the environment.
if "--postgres" in sys.argv or os.environ.get("TESTS_ON_POSTGRES"):
    os.environ["TESTS_ON_POSTGRES"] = "1"
    # A fixture puts in the address, once it has started PostgreSQL.
    os.environ["DATABASE_URL"] = "postgresql://euchre@%2Fnot-started/postgres"

from euchre_league.settings import *  # noqa: E402, F403
from euchre_league.settings import DATA_DIR, DATABASES  # noqa: E402

if "DATABASE_URL" not in os.environ:
    # A file, not memory, so that threads race as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
