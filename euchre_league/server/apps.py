from django.apps import AppConfig


class ServerConfig(AppConfig):
    name = "euchre_league.server"

    def ready(self) -> None:
        from euchre_league.celery import app
        from euchre_league.server.worker import SweepTimer

        app.steps["consumer"].add(SweepTimer)
