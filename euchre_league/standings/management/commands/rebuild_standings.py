from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from euchre_league.leagues.models import League
from euchre_league.standings.compute import rebuild


class Command(BaseCommand):
    help = "Work out standings, stats and ratings again from the hands. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "leagues",
            nargs="*",
            metavar="LEAGUE",
            help="a slug, or a number from the health page; all leagues by default",
        )
        parser.add_argument(
            "--check", action="store_true", help="fail if the rebuild changes any figure"
        )

    def handle(self, *args: Any, leagues: list[str], check: bool, **options: Any) -> None:
        chosen = [_league(word) for word in leagues] or list(League.objects.order_by("pk"))
        sound = [self._rebuild(league, check) for league in chosen]
        if not all(sound):
            raise CommandError(f"{sound.count(False)} of {len(sound)} leagues did not pass.")

    def _rebuild(self, league: League, check: bool) -> bool:
        sound, news = True, "rebuilt"
        try:
            if not check:
                rebuild.rebuild(league.pk)
            elif changed := rebuild.parts_that_a_rebuild_changes(league.pk):
                sound, news = False, f"rebuilt, which changed its {', '.join(changed)}"
            else:
                news = "rebuilt, with the same figures"
        except rebuild.ChangedMeanwhileError:
            sound, news = False, "changed meanwhile; try again when nobody is playing"
        self.stdout.write(f"{league.slug}: {news}")
        return sound


def _league(word: str) -> League:
    league = League.objects.filter(slug=word).first()
    if league is None and word.isascii() and word.isdecimal():
        league = League.objects.filter(pk=int(word)).first()
    if league is None:
        raise CommandError(f"There is no league {word}. `list_leagues` shows them all.")
    return league
