"""Fixtures for every test. docs/development.md lists them."""

import gc
import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings as django_settings
from django.utils import translation

from euchre_league.base import background
from euchre_league.server.static_files import collect_static
from tests.support.background import HeldMessages
from tests.support.selection import NO_REFERENCE_DATA
from tests.support.server import Server
from tests.support.services import Postgres


def pytest_collection_finish():
    # Collecting garbage would take a tenth of the run.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _static_files():
    collect_static()


@pytest.fixture(scope="session")
def reference_data():
    return Path(os.environ.get("EUCHRE_REFERENCE_DATA") or pytest.skip(NO_REFERENCE_DATA))


@pytest.fixture(scope="session")
def postgres(pytestconfig):
    """This test process's PostgreSQL, or None without --postgres."""
    if not pytestconfig.getoption("postgres"):
        yield None
        return
    cluster = Postgres().start()
    yield cluster
    cluster.stop()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(postgres):
    if postgres:
        django_settings.DATABASES["default"].update(HOST="127.0.0.1", PORT=postgres.port)


@pytest.fixture(scope="session", autouse=True)
def woken():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(background, "outbox", HeldMessages())
        yield background.outbox


@pytest.fixture(autouse=True)
def _leave_nothing_behind(woken):
    yield
    woken.waiting.clear()
    translation.deactivate()  # A request leaves its language active.


@pytest.fixture(scope="session")
def run_background(woken):
    return woken.run


@pytest.fixture(scope="session")
def make_server(tmp_path_factory, postgres):
    """Makes a Server, not yet started. Its database is a copy of one that was migrated once."""
    blank = Server(tmp_path_factory.mktemp("blank"), postgres=postgres)
    blank.manage("migrate", "--skip-checks")

    def make(*arguments, empty=False, own_postgres=False, **options):
        folder = tmp_path_factory.mktemp("server")
        cluster = Postgres().start() if postgres and own_postgres else postgres
        if not empty and not postgres:
            shutil.copytree(blank.data_dir, folder / "data", ignore=lambda *_: ["secret"])
        elif not empty and not own_postgres:
            options["database"] = postgres.create_database(template=blank.database)
        if not empty:  # Or each server would compress them again.
            shutil.copytree(django_settings.STATIC_ROOT, folder / "data/static")
            shutil.copy(django_settings.DATA_DIR / "static.sha256", folder / "data")
        return Server(folder, *arguments, postgres=cluster, **options)

    return make


@pytest.fixture(scope="session")
def server(make_server):
    """Shared by all tests, so each makes its own league, and none stops it."""
    shared = make_server(env={"PYTHONDONTWRITEBYTECODE": "1"})  # The others run without it.
    yield shared.start()
    shared.close()


@pytest.fixture
def start_server(make_server, postgres):
    """Starts a server of the test's own, which ends with the test."""
    made = []

    def start(*arguments, start=True, **options):
        made.append(make_server(*arguments, **options))
        return made[-1].start() if start else made[-1]

    yield start
    for each in made:
        each.close()
        if each.postgres is not postgres:
            each.postgres.kill()
        print(each.log)


@pytest.fixture(autouse=True)
def _show_the_shared_log(request):
    """pytest shows what is printed here when the test fails."""
    shared = request.getfixturevalue("server") if "server" in request.fixturenames else None
    before = len(shared.web.log) if isinstance(shared, Server) else None
    yield
    if before is not None:
        print(shared.web.log[before:], shared.worker.log[-4000:] if shared.worker else "")
