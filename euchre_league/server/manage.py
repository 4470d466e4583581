"""Django's command line, which reports a malformed setting in one line."""

import importlib
import os
import sys

from euchre_league.environment import SettingError


def load_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchre_league.settings")
    try:
        importlib.import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except SettingError as error:
        sys.exit(str(error))


def manage(argv: list[str] | None = None) -> None:
    load_settings()
    from django.core.management import execute_from_command_line

    execute_from_command_line(argv)
