"""A match as it stands: its teams, the games that count in it, who won, and its round."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.utils.translation import gettext as _

from euchre_league.games.models import Game, Status
from euchre_league.games.results import has_result
from euchre_league.leagues.models import Player
from euchre_league.teams.models import Forfeit, Leg, Match, Stage, Team, Withdrawal


def stands(game: Game) -> bool:
    """Whether a game takes up its place in a match: it has a result, or is in play."""
    return has_result(game) or (game.status == Status.PLAYING and not game.deleted_at)


@dataclass(frozen=True)
class Side:
    """One side of a match. Until `team` is known, `awaited` says where it will come from."""

    team: Team | None
    awaited: str = ""
    seed: int | None = None
    # No team will come: both were absent from the match before, or too few are left.
    vacant: bool = False

    def __str__(self) -> str:
        return str(self.team or self.awaited)


def nobody(seed: int | None = None) -> Side:
    return Side(None, _("No team"), seed, vacant=True)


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
    # The most games that it can have. A round robin's match plays them all.
    best_of: int = 1
    games: list[MatchGame] = field(default_factory=list)
    # Games between other teams, or after the match was settled. A correction can bring them back.
    set_aside: list[Game] = field(default_factory=list)
    forfeited: list[Team] = field(default_factory=list)
    # The forfeit is not stored, but follows from a team's withdrawal.
    by_withdrawal: bool = False
    # In a double knock-out, one of `layouts.PARTS`.
    part: str | None = None
    # False for a second final, once the first has decided the competition.
    needed: bool = True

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
        withdrawn = [(t.withdrawn_at, t.seed, t) for t in self.teams if t and t.withdrawn_at]
        if withdrawn and None not in self.teams and not self.over:
            self.forfeited, self.by_withdrawal = [min(withdrawn)[2]], True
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
        won_early = not self.plays_all_games and max(self.wins) > self.best_of // 2
        return won_early or finished == self.best_of

    @property
    def plays_all_games(self) -> bool:
        return self.row.stage == Stage.ROUND_ROBIN

    @property
    def walkover(self) -> bool:
        """Whether a side is vacant, and the other is known or vacant too."""
        known = all(side.team or side.vacant for side in self.sides)
        return known and None in self.teams

    @property
    def void(self) -> bool:
        """Whether a team's withdrawal took the match out of the table."""
        voided = any(team and team.withdrawn == Withdrawal.VOID for team in self.teams)
        return voided and self.row.stage == Stage.ROUND_ROBIN

    @property
    def called_off(self) -> bool:
        """Whether it is settled without being played out."""
        return (self.over and not self.played_out) or not self.needed

    @property
    def over(self) -> bool:
        return bool(self.forfeited) or self.played_out or self.walkover

    @property
    def winner(self) -> Team | None:
        """The winning team, or None if undecided, tied, void, or forfeited by both."""
        if self.void:
            return None
        if self.forfeited or self.walkover:
            return next((t for t in self.teams if t and t not in self.forfeited), None)
        home, away = self.wins
        return self.teams[away > home] if self.played_out and home != away else None

    @property
    def in_play(self) -> MatchGame | None:
        return next((each for each in self.games if not each.over), None)

    @property
    def status(self) -> str:
        if not self.needed:
            return "not_needed"
        if self.over:
            return "void" if self.void else "finished" if self.played_out else "forfeited"
        if None in self.teams:
            return "waiting"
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
        if not self.needed:
            return _("Not needed: the first final decided it.")
        if not self.over:
            return ""
        if self.void:
            return _("This match doesn't count, since a team withdrew.")
        if self.walkover and self.winner:
            return _("Won by %(team)s, with no team to play.") % {"team": self.winner}
        if self.walkover:
            return _("No team is left to play this match.")
        if self.by_withdrawal:
            said = _("Won by %(team)s, since the other team withdrew.")
            return said % {"team": self.winner}
        if self.winner is None:
            return _("Both teams forfeit.") if self.forfeited else _("A tie.")
        said = _("Won by %(team)s, by forfeit.") if self.forfeited else _("Won by %(team)s.")
        return said % {"team": self.winner}


@dataclass(frozen=True)
class Round:
    stage: str
    number: int
    title: str
    # In a knock-out's first round, a bye keeps its place between the matches.
    places: list[Fixture | Side]

    @property
    def fixtures(self) -> list[Fixture]:
        return [each for each in self.places if isinstance(each, Fixture)]

    @property
    def byes(self) -> list[Side]:
        return [each for each in self.places if isinstance(each, Side)]

    @property
    def starts_at(self) -> datetime:
        return self.fixtures[0].row.round_starts_at

    @property
    def needed(self) -> bool:
        return any(each.needed for each in self.fixtures)
