"""What every recap has. Each part is read from the figures when it is first asked for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import NAMESPACE_URL, UUID, uuid5

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import npgettext

from euchre_league.base.dates import date_format
from euchre_league.leagues.models import Player
from euchre_league.recaps import words
from euchre_league.standings.selectors.view import InView


class Line(NamedTuple):
    """A player's, a team's or a match's line in a list."""

    rank: int | None
    name: str
    figure: str
    player: Player | None = None
    # The places gained, or lost if below zero.
    movement: int | None = None


class Section(NamedTuple):
    """A list, best first, and the page that has all of it."""

    title: str
    about: str
    lines: Sequence[Line]
    path: str


class Mention(NamedTuple):
    """Something notable, and who did it."""

    title: str
    names: Sequence[str]
    detail: str = ""

    @property
    def who(self) -> str:
        return words.together(self.names)


class Recap(ABC):
    """A night, a day of games or a season, as it stood when it ended.

    `view` is the league's, over all time. `winners` is cheap; `tables` and `mentions` cost more.
    """

    kind: str

    def __init__(self, view: InView, day: date) -> None:
        self.view, self.league, self.day = view, view.league, day

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def path(self) -> str: ...

    @property
    @abstractmethod
    def identity(self) -> str:
        """What tells it from the league's other recaps, and no correction changes."""

    @cached_property
    def results(self) -> list[Section]:
        """How it ended. The list is empty while there is no result."""
        raise NotImplementedError

    @cached_property
    def tables(self) -> list[Section]:
        """The standings as it left them."""
        return []

    @cached_property
    def mentions(self) -> list[Mention]:
        return []

    @cached_property
    def winners(self) -> list[Line]:
        """All who share first place."""
        return [line for each in self.results[:1] for line in each.lines if line.rank == 1]

    @property
    def heading(self) -> str:
        """What the winners are called."""
        count = len(self.winners)
        return npgettext("recap", "Winner", "Winners", count) if count else _("No winner")

    @property
    def score(self) -> str:
        """What the winners won with."""
        return self.winners[0].figure if self.winners else ""

    @property
    def names(self) -> str:
        return words.together([line.name for line in self.winners])

    @property
    def headline(self) -> str:
        """The result in a line, such as "Winners: Ana and Bo (61 points)"."""
        return words.labelled(self.heading, self.names, self.score)

    @property
    def when(self) -> str:
        return words.long_day(self.day)

    @property
    def dated_title(self) -> str:
        return f"{self.title} · {date_format(self.day)}"

    @property
    def ended_at(self) -> datetime:
        return self.league.noon_of(self.day)

    @property
    def print_path(self) -> str:
        return f"{self.path}print/"

    @property
    def uuid(self) -> UUID:
        """An id that stays the same through corrections, and at any address of the server."""
        founded = self.league.created_at.timestamp()
        return uuid5(NAMESPACE_URL, f"{self.league.slug}/{founded:.0f}/{self.kind}/{self.identity}")
