"""Collects the static files into the data folder at the start, so there is no build step."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

from euchre_league.server.lock import locked

# Pages load the bundle that is made from the folders of `games`, and nothing of DRF's.
NOT_SERVED = ["*.ts", "games/app/*", "games/queue/*", "games/table/*", "rest_framework"]


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """WhiteNoise's storage, which also gives a JavaScript module's imports their hashed names."""

    support_js_module_import_aggregation = True

    def create_compressor(self, **options: Any) -> Compressor:
        # Brotli would add several seconds to the first start, and browsers refuse it over http.
        return Compressor(use_brotli=False, **options)


def collect_static() -> None:
    """Run `collectstatic` if a file has changed."""
    stamp, digest = settings.DATA_DIR / "static.sha256", _digest_of_sources()
    manifest = Path(settings.STATIC_ROOT, ModuleStorage.manifest_name)
    with locked(settings.DATA_DIR / "static.lock"):
        if manifest.exists() and stamp.exists() and stamp.read_text() == digest:
            return
        stamp.unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, clear=True, ignore=NOT_SERVED, verbosity=0)
        stamp.write_text(digest)


def _digest_of_sources() -> str:
    sources = sorted(
        (name, Path(storage.path(name)).read_bytes())
        for finder in finders.get_finders()
        for name, storage in finder.list(NOT_SERVED)
    )
    return hashlib.sha256(repr(sources).encode()).hexdigest()
