"""The product's settings, kept away from any real data that the environment points to."""

import atexit
import os
import shutil
import tempfile

for _name in list(os.environ):
    if _name in {"DATABASE_URL", "REDIS_URL"} or (
        _name.startswith("EUCHRE_") and _name != "EUCHRE_REFERENCE_DATA"
    ):
        del os.environ[_name]

os.environ["EUCHRE_DATA_DIR"] = tempfile.mkdtemp(prefix="euchre-tests-")
os.environ["EUCHRE_RATE_LIMITS"] = "off"
atexit.register(shutil.rmtree, os.environ["EUCHRE_DATA_DIR"], ignore_errors=True)

from euchre_league.settings import *  # noqa: E402, F403
from euchre_league.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, not memory, so that threads race as they do in use.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
