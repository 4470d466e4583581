import gc

from django.apps import AppConfig


class StandingsConfig(AppConfig):
    name = "euchre_league.standings"

    def ready(self) -> None:
        # A batch holds many small objects and no cycles. At Python's usual threshold of 700,
        # looking for cycles takes a seventh of a rebuild.
        gc.set_threshold(20_000)
