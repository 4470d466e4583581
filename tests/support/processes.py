"""Real processes that a test starts, and may stop, kill or freeze."""

import atexit
import os
import random
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 90

_claims = []


def wait_for(condition, what="the condition", seconds=PATIENCE):
    """Call `condition` until it gives something true, and return that."""
    deadline = time.monotonic() + seconds
    pause = 0.01
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {seconds} s for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    return result


def program(name, package, also_in=()):
    """The path of a program. Without it the test is skipped."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, also_in)])
    return shutil.which(name, path=path) or pytest.skip(f"needs {name}: apt install {package}")


def free_port():
    """Below the range that outgoing connections use, so it is still free after a restart."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        claim = socket.socket(type=socket.SOCK_DGRAM)  # Its UDP twin warns off other test runs.
        try:
            claim.bind(("127.0.0.1", port))
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            atexit.register(claim.close)
            return port


def listens(port, host="127.0.0.1"):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


class Process:
    """A command and all that it starts. `ready` says when it has started."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log_file, ready=lambda: True, **options):
        self.command = [str(word) for word in command]
        self.log_file = log_file
        self.ready = ready
        self.options = options
        self.child = None
        atexit.register(self.kill)

    @property
    def log(self):
        return self.log_file.read_text(errors="replace")

    @property
    def running(self):
        return self.child is not None and self.child.poll() is None

    def start(self, wait=True):
        if not self.running:
            with self.log_file.open("ab") as log:
                streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
                self.child = subprocess.Popen(
                    self.command, start_new_session=True, **streams, **self.options
                )
        if wait:
            wait_for(lambda: not self.running or self.ready(), f"{self.command} to start")
            assert self.running, f"{self.command} ended:\n{self.log}"
        return self

    def stop(self):
        """Ask it to end, and return its exit status."""
        if self.running:
            self.thaw()
            self.child.send_signal(self.stop_signal)
        return self.child.wait(PATIENCE)

    def kill(self):
        if self.running:
            self.send(signal.SIGKILL)
            self.child.wait()

    def freeze(self):
        self.send(signal.SIGSTOP)

    def thaw(self):
        self.send(signal.SIGCONT)

    def send(self, number):
        """Signal the whole group, as a terminal does."""
        with suppress(ProcessLookupError):
            os.killpg(self.child.pid, number)
