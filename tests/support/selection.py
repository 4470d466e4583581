"""A pytest plugin: which tests run on which database, and what a skip means."""

import os

import pytest

NO_REFERENCE_DATA = "needs EUCHRE_REFERENCE_DATA to name the folder of reference games"
STORING_FIXTURES = {"db", "transactional_db", "django_db_setup", "make_server"}


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", action="store_true", help="use PostgreSQL, Redis and a separate worker"
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "postgres: run only with --postgres")
    config.addinivalue_line("markers", "sqlite: run only without --postgres")


def pytest_collection_modifyitems(config, items):
    runs = _runs_on_postgres if config.getoption("postgres") else _runs_on_sqlite
    config.hook.pytest_deselected(items=[item for item in items if not runs(item)])
    items[:] = filter(runs, items)


def _runs_on_sqlite(item):
    return not item.get_closest_marker("postgres")


def _runs_on_postgres(item):
    marks = {mark.name for mark in item.iter_markers()}
    stores = marks & {"django_db", "postgres"} or STORING_FIXTURES & set(item.fixturenames)
    return "sqlite" not in marks and bool(stores or hasattr(item.cls, "databases"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that can be installed, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2]
        if NO_REFERENCE_DATA not in reason:
            report.outcome, report.longrepr = "failed", f"CI skips nothing. {reason}"
    return report
