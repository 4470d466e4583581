"""What `./run` does first: get into a virtual environment that has the pinned packages.

Nothing is installed yet, so this module imports only the standard library.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

from euchre_league.server.lock import locked

CHECKOUT = Path(__file__).resolve().parents[2]
DEVELOPER_COMMANDS = {"test", "lint", "bench"}


def enter_venv(arguments: list[str]) -> None:
    """Return if this is the environment's Python. Otherwise start `run` again under that one."""
    ready = os.environ.get("EUCHRE_VENV")
    venv = Path(ready).absolute() if ready else CHECKOUT / ".venv"
    if not ready:
        developing = bool(arguments) and arguments[0] in DEVELOPER_COMMANDS
        requirements = "requirements-dev.txt" if developing else "requirements.txt"
        try:
            prepare(venv, CHECKOUT / requirements)
        except KeyboardInterrupt:
            sys.exit(130)
        except OSError as error:
            sys.exit(f"Can't set up {venv}: {error.strerror}.")
    elif not python_of(venv).exists():
        sys.exit(f"EUCHRE_VENV must name a virtual environment, but {venv} has no Python.")

    if Path(sys.prefix).resolve() != venv.resolve():
        exec_command([str(python_of(venv)), str(CHECKOUT / "run"), *arguments])


def python_of(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(venv: Path, requirements: Path) -> None:
    """Make the environment, and install into it unless these very requirements already are."""
    stamp = venv / f"{requirements.stem}.installed"
    digest = hashlib.sha256(requirements.read_bytes()).hexdigest()

    def is_ready() -> bool:
        return python_of(venv).exists() and stamp.exists() and stamp.read_text() == digest

    if is_ready():
        return
    venv.mkdir(exist_ok=True)
    with locked(venv / "install.lock"):
        if is_ready():  # Another `./run` did it while this one waited.
            return
        print(f"Installing {requirements.name}. This takes a minute, once.", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        _make_venv(venv)
        pip = [str(python_of(venv)), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        if subprocess.call([*pip, "-r", str(requirements)], stdout=sys.stderr):
            sys.exit("The packages could not be installed. Check the connection, and run again.")
        stamp.write_text(digest)


def _make_venv(venv: Path) -> None:
    python = python_of(venv)
    if python.exists():
        if not subprocess.run([python, "-m", "pip", "-V"], capture_output=True).returncode:
            return
    else:
        # The Python that it was made from is gone, leaving dead links and stamps that are untrue.
        for leftover in [*python.parent.glob("python*"), *venv.glob("*.installed")]:
            leftover.unlink()
    if subprocess.call([sys.executable, "-m", "venv", str(venv)], stdout=sys.stderr):
        sys.exit("Python could not make a virtual environment. On Debian: apt install python3-venv")


def exec_command(command: list[str]) -> None:
    """Hand this process over to a command, so that signals and the exit status are its own."""
    sys.stdout.flush()
    if os.name == "nt":  # Its exec returns to the prompt at once.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
