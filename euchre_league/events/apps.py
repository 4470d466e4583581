from django.apps import AppConfig


class EventsConfig(AppConfig):
    name = "euchre_league.events"

    def ready(self) -> None:
        from euchre_league.events import following
        from euchre_league.events.models import SOURCE
        from euchre_league.games import services, sources
        from euchre_league.games.services.changing import guard

        services.follow(SOURCE, following.follow_game)
        guard(SOURCE, following.check_narrow_key)
        sources.describe(SOURCE, following.describe_game)
        sources.register_successor(following.successor_of)
