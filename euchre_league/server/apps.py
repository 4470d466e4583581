from django.apps import AppConfig
from django.core import checks


class ServerConfig(AppConfig):
    name = "euchre_league.server"

    def ready(self) -> None:
        from euchre_league.celery import app
        from euchre_league.server.checks import check_proxy
        from euchre_league.server.worker import SweepTimer

        app.steps["consumer"].add(SweepTimer)
        checks.register(check_proxy, checks.Tags.security, deploy=True)
