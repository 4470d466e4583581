"""The product's version, from a checkout or from an installed wheel."""

import tomllib
from functools import cache
from importlib import metadata

from euchre_league import environment


@cache
def version() -> str:
    if (project := environment.SOURCE_DIR / "pyproject.toml").exists():
        return str(tomllib.loads(project.read_text("utf-8"))["project"]["version"])
    return metadata.version("euchre-league")
