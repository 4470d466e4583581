from django.apps import AppConfig


class EventsConfig(AppConfig):
    name = "euchre_league.events"

    def ready(self) -> None:
        from euchre_league.events import following
        from euchre_league.events.models import SOURCE
        from euchre_league.games import services, sources

        services.follow(SOURCE, following.follow_game)
        sources.describe(SOURCE, following.describe_game)
