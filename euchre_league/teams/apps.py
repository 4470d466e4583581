from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "euchre_league.teams"

    def ready(self) -> None:
        from euchre_league.games import services, sources
        from euchre_league.teams import following
        from euchre_league.teams.models import SOURCE

        services.follow(SOURCE, following.follow_game)
        sources.describe(SOURCE, following.describe_game)
