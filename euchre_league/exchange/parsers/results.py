"""The parser's input (`Choices`) and output (`Reading`), and the types in between."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from math import inf
from time import thread_time
from typing import Any, NamedTuple

from scoring import Hand
from scoring.hands import Points
from scoring.phrases import Phrase


class UnreadableError(ValueError):
    """A file that is refused whole."""

    def __init__(self, code: str, template: str, **values: object) -> None:
        super().__init__(code, template)
        self.code = code
        self.phrase = Phrase(template, **values)


@dataclass(frozen=True)
class Choices:
    """What the organiser has said about a file. Whatever is left out is worked out or asked."""

    day: date | None = None  # for games that the file gives no date
    date_order: str | None = None
    variant: str | None = None
    target: int | None = None
    hands: int | None = None
    time_called: bool = False
    sheet: str | None = None
    columns: Sequence[str] = ()
    names: Mapping[str, str] = field(default_factory=dict)  # a name as written, and who that is
    answers: Mapping[str, str] = field(default_factory=dict)  # by `Question.about`
    dates: Mapping[str, str] = field(default_factory=dict)  # an ISO day, by `Block.key`
    # The caller fills these in from the league, and need not store them.
    usual_variant: str | None = None
    usual_rules: Mapping[str, Any] = field(default_factory=dict)
    today: date | None = None


class Place(NamedTuple):
    sheet: str
    row: int


class Row(NamedTuple):
    number: int
    cells: Sequence[str]


class Grid(NamedTuple):
    """A sheet without its empty rows. Every cell is trimmed text."""

    name: str
    rows: list[Row]


class Problem(NamedTuple):
    place: Place
    code: str
    phrase: Phrase
    names: Sequence[str] = ()  # for the seats in the phrase
    left_out: bool = False


class Question(NamedTuple):
    """A question for the organiser. A required one stops the import until it is answered.

    `field` names the choice that answers it. Where that is a mapping, `about` is the key.
    """

    field: str
    phrase: Phrase
    options: Sequence[tuple[str, Phrase]] = ()
    required: bool = False
    about: str = ""


class Block(NamedTuple):
    """The games under one title, or on one sheet, that have no dates of their own."""

    key: str
    title: str
    day: date | None
    games: int


class Column(NamedTuple):
    heading: str
    role: str
    samples: list[str]


class Title(NamedTuple):
    """The title of a block of rows. `heading` is all that stands at the top of its sheet."""

    key: str = ""
    text: str = ""
    day: str = ""
    heading: str = ""


UNTITLED = Title()


class Deal(NamedTuple):
    """A hand as a file gives it. `hand` is None where the row can't be read."""

    row: int
    hand: Hand | None
    side_only: bool = False  # The maker's seat stands for a side: the file doesn't say who.


class Substitute(NamedTuple):
    """A substitution as our own tables write it. `starter` began the game in that seat."""

    seat: int
    from_hand: int
    player: str
    starter: str


@dataclass(slots=True)
class Draft:
    """A game as a file gives it, before its date, its rules and its names are settled."""

    place: Place
    players: tuple[str, ...]  # Those who get the result, in seat order.
    sides: int
    when: str = ""
    title: Title = UNTITLED
    titled: bool = False  # `when` is from the sheet's title, and the organiser may know better.
    final: Points | None = None
    deals: Sequence[Deal] = ()
    variant: str | None = None
    options: Mapping[str, Any] | None = None
    start: Points | None = None
    winner: int | None = None
    lone_marches: tuple[int, ...] | None = None
    time_called: bool = False
    played: date | datetime | None = None
    overruled: bool = False  # The organiser's date stands in for the title's.
    labels: tuple[str, ...] = ("", "", "")
    counts: bool = True
    id: str = ""
    unchecked: bool = False
    substitutes: Sequence[Substitute] = ()
    by_player: bool = False  # The headings say that each name is a player's, and not a team's.
    large_teams: tuple[frozenset[str], ...] = ()  # Those that list more players than sat.

    @property
    def table(self) -> tuple[int, int]:
        """The numbers of seats and of sides."""
        return len(self.players), self.sides


class ParsedGame(NamedTuple):
    """A game that keeps the rules. `played` is None where the file gives no date."""

    place: Place
    players: tuple[str, ...]
    played: date | datetime | None
    body: dict[str, Any]  # as `scoring.read_game` takes it
    scores: Points | None  # None where only the winner is known.
    mark: str  # The same for the same game, however the file was saved.
    labels: tuple[str, ...] = ("", "", "")  # The round, table and game number, as far as given.
    block: str = ""  # `Block.key`, if the game has no date of its own.
    visitors: tuple[int, ...] = ()  # The seats of unranked visitors, such as "Guest".
    counts: bool = True
    id: str = ""  # Our own tables give each game's id.
    substitutes: Sequence[Substitute] = ()


class Card(NamedTuple):
    """One player's points for a whole night."""

    place: Place
    player: str
    points: float
    lone_marches: int | None  # None where the sheet doesn't say.
    plays_for: str = ""  # the absent member, from "Carol (for Marg)"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.player, self.plays_for) if self.plays_for else (self.player,)


class ParsedNight(NamedTuple):
    day: date | None
    cards: Sequence[Card]


@dataclass
class ParseResult:
    shape: str = ""
    games: list[ParsedGame] = field(default_factory=list)  # in the order of play
    nights: list[ParsedNight] = field(default_factory=list)  # where the file has only totals
    blocks: list[Block] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)  # what was assumed of the whole file
    sheets: list[str] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    choices: Choices = field(default_factory=Choices)
    deadline: float = inf  # by this thread's CPU clock

    def check_time(self) -> None:
        if thread_time() > self.deadline:
            raise TimeoutError

    def ask(
        self, key: str, phrase: Phrase, options: Mapping[str, Phrase], required: bool = True
    ) -> str:
        """The organiser's answer. Until there is one, the first option serves for the preview."""
        answer = self.choices.answers.get(key, "")
        if all((each.field, each.about) != ("answers", key) for each in self.questions):
            listed = list(options.items())
            self.questions.append(
                Question("answers", phrase, listed, required and answer not in options, key)
            )
        return answer if answer in options else next(iter(options))

    def report(self, place: Place, code: str, template: str, **values: object) -> None:
        """A fault that cost some detail, or nothing."""
        self.problems.append(Problem(place, code, Phrase(template, **values)))

    def leave_out(self, place: Place, code: str, template: str, **values: object) -> None:
        """A fault that cost a game."""
        self.problems.append(Problem(place, code, Phrase(template, **values), left_out=True))

    def note(self, template: str, **values: object) -> None:
        if all((each.template, each.values) != (template, values) for each in self.notes[-50:]):
            self.notes.append(Phrase(template, **values))


class RowError(ValueError):
    """A fault that stops one row or one game from being read."""

    def __init__(self, code: str, template: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.phrase = Phrase(template, **values)

    def at(self, place: Place, left_out: bool = True) -> Problem:
        return Problem(place, self.code, self.phrase, left_out=left_out)
