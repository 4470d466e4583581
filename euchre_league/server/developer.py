"""`./run test`, `lint` and `bench`, which need a checkout."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from euchre_league.server.launcher import CHECKOUT, exec_command
from euchre_league.server.lock import locked

PUBLIC_SET_UP = {
    "EUCHRE_PUBLIC_URL": "https://euchre.example.org",
    "EUCHRE_TRUSTED_PROXIES": "127.0.0.1",
}

# The slowest come first.
CHECKS = {
    "mypy": "mypy",
    "tsc": "tsc --project .",
    "eslint": "eslint --max-warnings 0 .",
    "browsers": "npm run --silent browsers",
    "djlint": "djlint --lint templates",
    "imports": "lint-imports",
    "migrations": "python manage.py makemigrations --check --dry-run",
    "deploy": "python manage.py check --deploy --fail-level WARNING",
    "translations": "python tools/translations.py --check",
    "bundles": "npm run --silent bundle -- --check",
    "pins": "python tools/pin.py --check",
    "ruff": "ruff check",
    "format": "ruff format --check",
}


def test(arguments: list[str]) -> None:
    _enter_checkout()
    # A file stays with one process, so its fixtures are made once. A later -n overrides this one.
    on_all_cores = ["-n", "auto", "--dist", "loadfile", "--no-loadscope-reorder"]
    exec_command([sys.executable, "-m", "pytest", *on_all_cores, *arguments])


def bench(arguments: list[str]) -> None:
    _enter_checkout()
    exec_command([sys.executable, "-m", "benchmarks", *arguments])


def lint(names: list[str]) -> None:
    if unknown := [name for name in names if name not in CHECKS]:
        sys.exit(f"There is no check {unknown[0]!r}. Choose from: {', '.join(CHECKS)}.")
    _enter_checkout()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(_check, names or CHECKS))
    sys.exit(not all(passed))


def _check(name: str) -> bool:
    program, *arguments = CHECKS[name].split()
    tools = os.pathsep.join([sysconfig.get_path("scripts"), str(CHECKOUT / "node_modules/.bin")])
    outside = {"python": sys.executable, "npm": shutil.which("npm")}
    found = outside.get(program) or shutil.which(program, path=tools)
    if found is None:
        print(f"{name}: skipped, as it needs Node.js and npm (apt install npm)", flush=True)
        return os.environ.get("CI") != "true"
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as data:
        environment = {k: v for k, v in os.environ.items() if not _is_a_setting(k)}
        environment |= {"EUCHRE_DATA_DIR": data} | (PUBLIC_SET_UP if name == "deploy" else {})
        done = subprocess.run([found, *arguments], env=environment, capture_output=True, text=True)
    verdict = f"FAILED\n{done.stdout}{done.stderr}" if done.returncode else "ok"
    print(f"{name} ({time.monotonic() - started:.0f} s): {verdict}", flush=True)
    return done.returncode == 0


def _is_a_setting(name: str) -> bool:
    return name.startswith("EUCHRE_") or name in ("DATABASE_URL", "REDIS_URL")


def _enter_checkout() -> None:
    if not (CHECKOUT / "package-lock.json").exists():
        sys.exit("Tests, linters and benchmarks are not installed. Run them from a clone.")
    os.chdir(CHECKOUT)
    _install_npm_packages()


def _install_npm_packages() -> None:
    """Install npm's packages if npm is there. Checks that lack them are skipped, and say so."""
    modules = CHECKOUT / "node_modules"
    npm = shutil.which("npm")
    if npm is None or modules.is_symlink():  # A link is to someone else's packages.
        return
    stamp = modules / ".installed"
    digest = hashlib.sha256((CHECKOUT / "package-lock.json").read_bytes()).hexdigest()
    with locked(CHECKOUT / ".npm.lock"):
        if stamp.exists() and stamp.read_text() == digest:
            return
        if not subprocess.call([npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts"]):
            stamp.write_text(digest)
