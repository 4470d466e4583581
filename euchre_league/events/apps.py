from django.apps import AppConfig


class EventsConfig(AppConfig):
    name = "euchre_league.events"

    def ready(self) -> None:
        from euchre_league.events import game_hooks
        from euchre_league.events.models import SOURCE
        from euchre_league.games import services, sources
        from euchre_league.games.services.changes import guard

        services.follow(SOURCE, game_hooks.follow_game)
        guard(SOURCE, game_hooks.check_narrow_key)
        services.check_substitution(SOURCE, game_hooks.refuse_substitute)
        sources.describe(SOURCE, game_hooks.describe_game)
        sources.register_successor(game_hooks.successor_of)
