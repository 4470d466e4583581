from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "euchre_league.teams"

    def ready(self) -> None:
        from euchre_league.games import services, sources
        from euchre_league.teams import game_hooks
        from euchre_league.teams.models import SOURCE

        services.follow(SOURCE, game_hooks.follow_game)
        services.check_substitution(SOURCE, game_hooks.check_substitute)
        sources.describe(SOURCE, game_hooks.describe_game)
