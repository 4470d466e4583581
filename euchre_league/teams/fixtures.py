"""One match as it stands: its teams, the games that count in it, and who won."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.utils.translation import gettext as _

from euchre_league.games.models import Game, Status
from euchre_league.games.results import has_result
from euchre_league.leagues.models import Player
from euchre_league.teams.models import Forfeit, Leg, Match, Team


def stands(game: Game) -> bool:
    """Whether a game takes up its place in a match: it has a result, or is in play."""
    return has_result(game) or (game.status == Status.PLAYING and not game.deleted_at)


@dataclass(frozen=True)
class Side:
    """One side of a match. Until `team` is known, `awaited` says where it will come from."""

    team: Team | None
    awaited: str = ""
    seed: int | None = None

    def __str__(self) -> str:
        return str(self.team or self.awaited)


@dataclass(frozen=True)
class MatchGame:
    """A game that counts in a match. The home side comes first, whichever seats it took."""

    number: int
    game: Game
    home_side: int

    @property
    def scores(self) -> tuple[int, int] | None:
        """The home team's score and the other's, or None if the score is forgotten."""
        scores = self.game.scores
        return (scores[self.home_side], scores[1 - self.home_side]) if scores else None

    @property
    def over(self) -> bool:
        return self.game.status != Status.PLAYING

    @property
    def line_ups(self) -> tuple[list[Player], list[Player]]:
        return self.game.players[self.home_side :: 2], self.game.players[1 - self.home_side :: 2]

    @property
    def winner(self) -> int | None:
        """The winning side: 0 for home, 1 for away, or None."""
        return None if self.game.winner is None else self.game.winner ^ self.home_side


@dataclass
class Fixture:
    row: Match
    title: str
    sides: tuple[Side, Side]
    best_of: int = 1
    games: list[MatchGame] = field(default_factory=list)
    # Games between other teams, or after the match was settled. A correction can bring them back.
    set_aside: list[Game] = field(default_factory=list)
    forfeited: list[Team] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.sides[0]} – {self.sides[1]}"

    def take(self, legs: Sequence[Leg], forfeits: Sequence[Forfeit]) -> None:
        """Add the games and forfeits between the match's present teams, in the order of play."""
        given_up = {each.team_id for each in forfeits if each.is_between(self.teams)}
        self.forfeited = [team for team in self.teams if team and team.pk in given_up]
        home = self.teams[0]
        for leg in legs:
            if not stands(leg.game):
                continue
            has_room = len(self.games) < self.best_of and not self.played_out
            if home and has_room and leg.is_between(self.teams):
                self.games.append(
                    MatchGame(self.next_number, leg.game, int(leg.team_id != home.pk))
                )
            else:
                self.set_aside.append(leg.game)
        # A game that is played on after a forfeit must not contradict it.
        while self.forfeited and (self.in_play or self.played_out):
            self.set_aside.append(self.games.pop().game)

    @property
    def teams(self) -> tuple[Team | None, Team | None]:
        return self.sides[0].team, self.sides[1].team

    @property
    def home(self) -> Side:
        return self.sides[0]

    @property
    def away(self) -> Side:
        return self.sides[1]

    @property
    def set_aside_ids(self) -> list[UUID]:
        return [game.uuid for game in self.set_aside]

    @property
    def next_number(self) -> int:
        return len(self.games) + 1

    @property
    def wins(self) -> tuple[int, int]:
        winners = [each.winner for each in self.games]
        return winners.count(0), winners.count(1)

    @property
    def played_out(self) -> bool:
        finished = sum(each.over for each in self.games)
        return max(self.wins) > self.best_of // 2 or finished == self.best_of

    @property
    def over(self) -> bool:
        return bool(self.forfeited) or self.played_out

    @property
    def winner(self) -> Team | None:
        """The winning team, or None if undecided, tied, or forfeited by both."""
        if self.forfeited:
            return next((team for team in self.teams if team not in self.forfeited), None)
        home, away = self.wins
        return self.teams[away > home] if self.played_out and home != away else None

    @property
    def in_play(self) -> MatchGame | None:
        return next((each for each in self.games if not each.over), None)

    @property
    def status(self) -> str:
        if None in self.teams:
            return "waiting"
        if self.over:
            return "forfeited" if self.forfeited else "finished"
        return "playing" if self.games else "ready"

    @property
    def score(self) -> tuple[int, int] | None:
        """The points of a single game, or else the games won."""
        if self.forfeited or not self.games:
            return None
        return self.games[0].scores if self.best_of == 1 else self.wins

    @property
    def result(self) -> str:
        """The result in words, or "" until the match is over."""
        if not self.over:
            return ""
        if self.winner is None:
            return _("Both teams forfeit.") if self.forfeited else _("A tie.")
        said = _("Won by %(team)s, by forfeit.") if self.forfeited else _("Won by %(team)s.")
        return said % {"team": self.winner}
