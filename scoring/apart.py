"""Running a module in a Python process of its own."""

import os
import subprocess
import sys
from typing import Any


def start(module: str, **options: Any) -> "subprocess.Popen[Any]":
    """It imports from where this process does, and from nowhere else. Options are Popen's."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    return subprocess.Popen([sys.executable, "-P", "-m", module], env=env, **options)
