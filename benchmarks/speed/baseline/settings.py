from euchre_league.settings import *  # noqa: F403
from euchre_league.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "benchmarks.speed.baseline"]
ROOT_URLCONF = "benchmarks.speed.baseline.urls"
