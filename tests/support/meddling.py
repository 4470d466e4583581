"""Random changes to a league, of every kind that standings must follow."""

from collections import deque
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import scoring
from euchre_league.base.exceptions import Problem
from euchre_league.games import services
from euchre_league.games.services import Edit, HandInput
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser.models import Merge
from euchre_league.organiser.services import league as settings
from euchre_league.organiser.services import merges, players, seasons
from euchre_league.standings.choices import choose_ranking
from tests.support.random_games import random_final, random_game, random_hand, random_rules

ANYONE, SURE = Actor(), Edit(drop_later=True)
NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
ZONES = ["UTC", "America/Toronto", "Pacific/Auckland", "Asia/Kolkata"]
# Play starts just before a new year, so that zones disagree about the day, quarter and year.
START = datetime(2023, 12, 29, 22, tzinfo=UTC)


class Meddler:
    def __init__(self, league, rng):
        self.league, self.rng, self.now = league, rng, START

    def meddle(self):
        """Yields after each change. One that is refused, or changes nothing, is tried later.

        Those that start a rebuild come in the first half, so that it can't hide a fault.
        """
        early = self._shuffled(CHANGES | REBUILDING)
        waiting = deque(early + self._shuffled(CHANGES))
        for _try in range(10 * len(waiting)):
            change, before = waiting.popleft(), self.league.revision
            with suppress(Problem, NothingToChangeError):
                change(self)
            self.league = League.objects.get(pk=self.league.pk)
            if self.league.revision == before:
                waiting.insert(5, change)
            else:
                yield change
            if not waiting:
                return
        raise AssertionError(f"These could not be done: {waiting}")

    def play(self):
        self.now += timedelta(hours=self.rng.choice([0, 0, 1, 3, 24, 24 * 30]))
        self._store(self.now)

    def back_date(self):
        self._store(self._earlier())

    def play_as_a_duplicate(self):
        self._store(self._earlier(), newcomer=f"Twin {self.league.revision}")

    def play_hand_by_hand(self):
        game = self._store(self.now, finished=False)
        while not game.sheet.over and len(game.hands) < 12:
            game = services.record_hand(game, self._hand(game.sheet), SURE)[0]
        if not game.sheet.over:
            services.call_time(game, SURE)

    def correct_a_hand(self):
        game, number, said = self._another_hand()
        services.correct_hand(game, number, said, SURE)

    def insert_a_hand(self):
        game, number, said = self._another_hand()
        services.insert_hand(game, number, said, SURE)

    def remove_a_hand(self):
        game, number, _said = self._another_hand()
        services.remove_hand(game, number, SURE)

    def move_a_game(self):
        services.amend_game(self._game(), SURE, played_at=self._earlier())

    def reseat_a_game(self):
        game = self._game()
        services.amend_game(game, SURE, players=self.rng.sample(NAMES, len(game.players)))

    def delete_a_game(self):
        services.delete_game(self._game(), SURE)

    def restore_a_game(self):
        services.restore_game(self._one(self.league.games.exclude(deleted_at=None)), SURE)

    def count_a_game_or_not(self):
        game = self._game()
        games = self.league.games.filter(pk=game.pk)
        services.touch_games(self.league.pk, games, counts=not game.counts)

    def merge(self):
        roster = self.league.players.filter(merged_into=None)
        twin = self._one(roster.filter(name__startswith="Twin"))
        kept = self._one(roster.exclude(seats__game__seats__player=twin))
        merges.merge_players(self.league, ANYONE, *self.rng.sample([twin, kept], 2))

    def undo_a_merge(self):
        merge = self._one(Merge.objects.filter(duplicate__league=self.league))
        merges.undo_merge(self.league, ANYONE, merge)

    def make_a_guest_or_not(self):
        player = self._one(self.league.players.all())
        players.change_player(self.league, ANYONE, player, guest=not player.guest)

    def add_a_season(self):
        seasons.add_season(self.league, ANYONE, f"S{self.league.revision}", *self.days())

    def change_a_season(self):
        first, last = self.days()
        season = self._one(self.league.seasons.all())
        seasons.change_season(self.league, ANYONE, season, starts_on=first, ends_on=last)

    def delete_a_season(self):
        seasons.delete_season(self.league, ANYONE, self._one(self.league.seasons.all()))

    def change_the_time_zone(self):
        settings.change_league(self.league, ANYONE, time_zone=self.rng.choice(ZONES))

    def count_the_best_nights(self):
        choose_ranking(self.league, {"best_nights": self.rng.choice([1, 2])}, ANYONE)

    def days(self):
        """A stretch that may hold whole quarters, or be a whole year."""
        first = self.league.day_of(self._earlier())
        if self.rng.random() < 0.2:
            return date(first.year, 1, 1), date(first.year, 12, 31)
        return first, first + timedelta(days=self.rng.choice([0, 2, 40, 200]))

    def _shuffled(self, counts):
        return self.rng.sample(list(counts), sum(counts.values()), counts=list(counts.values()))

    def _store(self, when, finished=True, newcomer=None):
        rules = random_rules(self.rng)
        if finished and self.rng.random() < 0.2:
            body = random_final(self.rng, rules)
        else:
            body = random_game(self.rng, rules, finished=finished)
        names = self.rng.sample(NAMES, rules.variant.seats)
        names[0] = newcomer or names[0]
        new = services.NewGame(scoring.read_game(body), names, when)
        return services.start_game(self.league, new, ANYONE)[0]

    def _earlier(self):
        if self.rng.random() < 0.3:
            return START + timedelta(days=self.rng.choice([-730, -363, 2, 3]))
        return START + (self.now - START) * self.rng.random()

    def _another_hand(self):
        game = self._one(self.league.games.filter(deleted_at=None).exclude(hands=[]))
        number = self.rng.randint(1, len(game.hands))
        sheet = scoring.Sheet(game.said.rules, game.sheet.lines[number - 1].dealer)
        return game, number, self._hand(sheet)

    def _hand(self, sheet):
        return HandInput(scoring.read_hand(random_hand(self.rng, sheet)))

    def _game(self):
        return self._one(self.league.games.filter(deleted_at=None))

    def _one(self, rows):
        if not (found := list(rows.order_by("pk"))):
            raise NothingToChangeError
        return self.rng.choice(found)


class NothingToChangeError(Exception):
    pass


CHANGES = {
    Meddler.play: 16,
    Meddler.play_hand_by_hand: 2,
    Meddler.back_date: 3,
    Meddler.play_as_a_duplicate: 3,
    Meddler.correct_a_hand: 3,
    Meddler.insert_a_hand: 1,
    Meddler.remove_a_hand: 2,
    Meddler.move_a_game: 3,
    Meddler.reseat_a_game: 2,
    Meddler.delete_a_game: 3,
    Meddler.restore_a_game: 2,
    Meddler.count_a_game_or_not: 1,
    Meddler.merge: 2,
    Meddler.undo_a_merge: 1,
    Meddler.make_a_guest_or_not: 1,
    Meddler.add_a_season: 2,
    Meddler.change_a_season: 2,
    Meddler.delete_a_season: 1,
}
REBUILDING = {Meddler.change_the_time_zone: 1, Meddler.count_the_best_nights: 1}
