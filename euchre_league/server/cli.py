"""The commands of `./run` and `euchre-league`."""

import argparse
import os
import sys
from pathlib import Path

from euchre_league import environment
from euchre_league.server import developer, network
from euchre_league.server.manage import load_settings, manage
from euchre_league.version import version

COMMANDS = """\
commands:
  (none)         serve the league
  demo           serve a separate, made-up league
  worker         run Celery workers, where REDIS_URL is set
  host_link      print a link to the host's page: every league, health and backups
  backup FILE    copy all data and the secret to a file
  restore FILE   put a backup back; --overwrite replaces what is here
  test           run the tests; --postgres runs them on PostgreSQL and Redis
  lint           run the linters and type checkers
  bench          measure speed
  help           list the other commands, which are those of manage.py
"""

# These must see the database as it is, or have no use for it.
WITHOUT_MIGRATING = {"backup", "restore", "dbshell", "help", "version", "check"}
WITHOUT_MIGRATING |= {"migrate", "makemigrations", "showmigrations", "sqlmigrate", "spectacular"}
WITHOUT_MIGRATING |= {"daily_backup"}


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        match arguments:
            case ["test", *rest]:
                developer.test(rest)
            case ["lint", *rest]:
                developer.lint(rest)
            case ["bench", *rest]:
                developer.bench(rest)
            case ["worker", *rest]:
                _work(rest)
            case ["demo", *rest]:
                _serve(rest, demo=True)
            case [command, *rest] if not command.startswith("-"):
                _manage(command, rest)
            case _:
                _serve(arguments, demo=False)
    except environment.SettingError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _program() -> str:
    name = Path(sys.argv[0]).name
    return "./run" if name == "run" else name


def _port(word: str) -> int:
    if not (word.isdecimal() and 1 <= int(word) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {word!r}")
    return int(word)


def _count(word: str) -> int:
    if not (word.isdecimal() and 1 <= int(word) <= 64):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to 64, not {word!r}")
    return int(word)


def _serving_options(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=_program(),
        usage="%(prog)s [COMMAND] [--port N] [--lan]",
        description="Keep score at euchre.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--port", type=_port, default=8000, metavar="N", help="8000 by default")
    parser.add_argument("--lan", action="store_true", help="let in phones on the same network")
    parser.add_argument(
        "--processes", type=_count, default=1, metavar="N", help="web processes, with PostgreSQL"
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    return parser.parse_args(arguments)


def _serve(arguments: list[str], demo: bool) -> None:
    options = _serving_options(arguments)
    if options.version:
        print(f"Euchre League {version()}")
        return
    if demo:
        _keep_demo_apart()
    if options.lan and not environment.text("EUCHRE_LAN_URL") and (found := network.lan_address()):
        os.environ["EUCHRE_LAN_URL"] = f"http://{found}:{options.port}"
    load_settings()
    host = "0.0.0.0" if options.lan else "127.0.0.1"
    network.require_free(host, options.port)
    _set_up()
    from euchre_league.server import serve

    if demo:
        serve.fill_demo(options.port)
    serve.serve(host, options.port, options.processes)


def _keep_demo_apart() -> None:
    os.environ["EUCHRE_DATA_DIR"] = str(environment.data_dir() / "demo")
    os.environ["EUCHRE_DEMO"] = "on"
    os.environ["EUCHRE_DAILY_BACKUPS"] = "off"
    real = ["DATABASE_URL", "REDIS_URL", "EUCHRE_SECRET", "EUCHRE_PUBLIC_URL", "EUCHRE_MAIL_URL"]
    for name in real:
        os.environ.pop(name, None)


def _work(arguments: list[str]) -> None:
    load_settings()
    if not environment.text("REDIS_URL"):
        sys.exit(f"A worker needs REDIS_URL. Without it, {_program()} runs its own.")
    _set_up()
    from euchre_league.server import worker

    worker.work(arguments)


def _manage(command: str, arguments: list[str]) -> None:
    load_settings()
    import django
    from django.core.management import get_commands

    django.setup()
    if command in get_commands() and command not in WITHOUT_MIGRATING:
        _set_up()
    manage([_program(), command, *arguments])


def _set_up() -> None:
    import django

    django.setup()
    from euchre_league.server.upgrade import upgrade_or_exit

    upgrade_or_exit()
