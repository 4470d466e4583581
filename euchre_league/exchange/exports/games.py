"""A row a game, and a row a hand, in words that an import reads back."""

import json
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import accumulate
from typing import Any

from django.db.models import Max, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from euchre_league.exchange.archive.format import milliseconds
from euchre_league.exchange.batches import in_order_of_play
from euchre_league.exchange.exports.sheet import Cell, Sheet
from euchre_league.exchange.parsers.inference import house_rules
from euchre_league.exchange.parsers.results import Substitute
from euchre_league.exchange.parsers.table_sizes import USUAL
from euchre_league.games.models import Game, Status, seat_names
from euchre_league.games.results import counts_in_league, has_result
from euchre_league.games.selectors import GameFilter
from euchre_league.games.sources import LINKS
from euchre_league.games.stored import rules_of
from euchre_league.leagues.models import League
from scoring.hands import PLAYED
from scoring.score_sheet import Line


def games_sheet(league: League, wanted: GameFilter) -> Sheet:
    table = _Games(league, wanted)
    header = [*table.opening(), *table.by_side(_("Score %(side)s")), pgettext("column", "Winner")]
    header += [
        *table.closing(),
        pgettext("column", "Unchecked"),
        pgettext("column", "Substitutions"),
    ]
    words = _hand_words()

    def rows() -> Iterator[list[Cell]]:
        for game, opening, closing in table.games():
            won = game.winner if has_result(game) else None
            winner = None if won is None else table.teams[won]
            last = [words[game.unchecked], _substitutions(game)]
            yield [*opening, *table.padded(game.scores or ()), winner, *closing, *last]

    return Sheet(pgettext("sheet", "Games"), header, rows())


def hands_sheet(league: League, wanted: GameFilter) -> Sheet:
    """A row for each hand. A game that is only a final score has none."""
    table, words = _Games(league, wanted), _hand_words()
    header = [*table.opening(), *_hand_header(), *table.by_side(_("Points %(side)s"))]
    header += [*table.by_side(_("Score %(side)s")), *table.closing()]
    header += [pgettext("column", "Called partner"), pgettext("column", "Special call")]
    header += [pgettext("column", "Conceded"), pgettext("column", "Adjustment note")]
    header += [pgettext("column", "Substitutions")]
    header += table.by_side(_("Tricks %(side)s")) if table.counts_tricks else []

    def rows() -> Iterator[list[Cell]]:
        for game, opening, closing in table.games():
            substitutions = _substitutions(game)
            for line in game.sheet.lines:
                hand, facts = line.hand, line.facts
                names: dict[Any, str] = dict(enumerate(game.names_at(line.number)))
                tallies = [*table.padded(facts.points), *table.padded(line.scores)]
                last: list[Cell] = [names.get(facts.partner), facts.call]
                last += [words[True] if hand.conceded else None, hand.note, substitutions]
                if table.counts_tricks:
                    last += table.padded(hand.tricks_by_side or hand.tricks_by_seat or ())
                yield [*opening, *_hand(line, names, words), *tallies, *closing, *last]

    return Sheet(pgettext("sheet", "Hands"), header, rows())


def _substitutions(game: Game) -> str:
    listed = [
        Substitute(
            seat, min(from_hand, len(game.hands) + 1), player.name, game.names[seat]
        )._asdict()
        for seat, player, from_hand in game.substitutions
    ]
    return json.dumps(listed, ensure_ascii=False) if listed else ""


def has_more_rows(league: League, wanted: GameFilter, table: str, most: int) -> bool:
    """Whether the table of "games" or "hands" has more rows than this. It reads no further."""
    games = _chosen(league, wanted)
    if table == "games":
        return games.count() > most
    counts = map(len, games.values_list("hands", flat=True).iterator())
    return any(total > most for total in accumulate(counts))


class _Games:
    """The columns that the tables of games and of hands share."""

    def __init__(self, league: League, wanted: GameFilter) -> None:
        chosen = _chosen(league, wanted)
        # The columns are settled now, so a game that starts during the download is not in it.
        self.league = league
        self.chosen = chosen.filter(pk__lte=chosen.aggregate(last=Max("pk"))["last"] or 0)
        played = self.chosen.order_by().values_list("variant", "rules").distinct()
        tables = [USUAL, *(rules_of(*each) for each in played)]
        self.sides = max(rules.sides for rules in tables)
        # For each side, a column for each player that it has in any game.
        self.places = sorted(
            {(r.side_of(seat), seat // r.sides) for r in tables for seat in range(r.seats)}
        )
        self.counts_tricks = any(r.fields & {"tricks_by_side", "tricks_by_seat"} for r in tables)
        self.teams = self.by_side(_("Team %(side)s"))
        self.language = translation.get_language()

    def by_side(self, heading: str) -> list[str]:
        return [heading % {"side": side + 1} for side in range(self.sides)]

    def padded(self, values: Sequence[Cell]) -> list[Cell]:
        return [*values, *[None] * (self.sides - len(values))]

    def opening(self) -> list[str]:
        player = _("Team %(side)s player %(number)s")
        players = [player % {"side": side + 1, "number": at + 1} for side, at in self.places]
        when = [pgettext("column", "Date"), pgettext("column", "Time")]
        return [*when, pgettext("column", "Game"), *players]

    def closing(self) -> list[str]:
        length = [pgettext("column", "Target"), pgettext("column", "Hand limit")]
        starts = self.by_side(_("Start %(side)s"))
        last = [pgettext("column", "Counts"), pgettext("column", "Game ID")]
        return [
            _("Status"),
            _("Variant"),
            *length,
            *starts,
            pgettext("column", "Rules"),
            *last,
        ]

    def games(self) -> Iterator[tuple[Game, list[Cell], list[Cell]]]:
        games = (game for some in in_order_of_play(self.chosen) for game in some)
        for number, game in enumerate(games, 1):
            at = game.played_at.astimezone(self.league.zone)
            sides, names = game.said.rules.sides, enumerate(seat_names(game.credited_players))
            seated = {(seat % sides, seat // sides): name for seat, name in names}
            when: list[Cell] = [at.date(), at.time().replace(second=0, microsecond=0)]
            yield game, [*when, number, *map(seated.get, self.places)], self._terms(game)

    def _terms(self, game: Game) -> list[Cell]:
        rules, timed = game.said.rules, game.said.time_called and game.status == Status.FINISHED
        with translation.override(self.language):  # Rows are written after the view has returned.
            status = pgettext("cell", "Time called") if timed else str(Status(game.status).label)
            variant = _(rules.variant.title)
            counts = pgettext("cell", "yes") if counts_in_league(game) else pgettext("cell", "no")
        length = [game.rules["target"], game.rules["hands"]]
        options = json.dumps(chosen, ensure_ascii=False) if (chosen := house_rules(rules)) else ""
        # With the time of its last change, an import can tell an old row from a mended one.
        id_ = f"{game.uuid}.{milliseconds(game.updated_at)}"
        return [status, variant, *length, *self.padded(game.said.start or ()), options, counts, id_]


def _chosen(league: League, wanted: GameFilter) -> QuerySet[Game]:
    first, last = wanted.period.first, wanted.period.last
    tests: dict[str, object] = {"seats__player": wanted.player}
    tests |= {"variant": wanted.variant, "status": wanted.status}
    tests |= {LINKS["night"]: wanted.night, LINKS["match"]: wanted.match}
    days = {
        "played_at__gte": first and league.start_of(first),
        "played_at__lt": last and league.start_of(last + timedelta(days=1)),
    }
    given = {name: value for name, value in (tests | days).items() if value}
    return league.games.filter(deleted_at=None, **given)


def _hand_header() -> list[str]:
    return [
        pgettext("column", "Hand"),
        pgettext("column", "Kind"),
        pgettext("column", "Dealer"),
        pgettext("column", "Caller"),
        pgettext("column", "Alone"),
        pgettext("column", "Stuck"),
        pgettext("column", "Trump"),
        pgettext("column", "Bid"),
        pgettext("column", "Tricks"),
        pgettext("column", "Result"),
        pgettext("column", "Lone defender"),
        pgettext("column", "Offender"),
    ]


def _hand(line: Line, names: dict[Any, str], words: dict[object, str]) -> list[Cell]:
    hand, facts = line.hand, line.facts
    if hand.kind == PLAYED and not hand.has_outcome:
        # Points alone can leave it open who was alone. Beside a result, that would read as nobody.
        facts = facts._replace(result=None, tricks=None)
    if hand.conceded:  # Tricks would read as agreed on, which scores differently.
        facts = facts._replace(tricks=hand.tricks)
    return [
        line.number,
        words.get(hand.reason or hand.kind),
        *map(names.get, (line.dealer, facts.maker)),
        *map(words.get, (facts.alone, facts.stuck, facts.trump)),
        facts.bid,
        facts.tricks,
        words.get(facts.result),
        *map(names.get, (facts.lone_defender, hand.offender)),
    ]


def _hand_words() -> dict[object, str]:
    return {
        True: pgettext("cell", "yes"),
        False: pgettext("cell", "no"),
        "played": pgettext("cell", "played"),
        "passed": pgettext("cell", "passed"),
        "penalty": pgettext("cell", "penalty"),
        "adjustment": pgettext("cell", "adjustment"),
        "redeal": pgettext("cell", "redeal"),
        "misdeal": pgettext("cell", "misdeal"),
        "ace_no_face": pgettext("cell", "redeal: ace, no face"),
        "farmer": pgettext("cell", "redeal: farmer"),
        "made": pgettext("cell", "made"),
        "march": pgettext("cell", "march"),
        "euchred": pgettext("cell", "euchred"),
        "clubs": pgettext("cell", "clubs"),
        "diamonds": pgettext("cell", "diamonds"),
        "hearts": pgettext("cell", "hearts"),
        "spades": pgettext("cell", "spades"),
        "no_trump": pgettext("cell", "no trump"),
        "low": pgettext("cell", "low"),
    }
