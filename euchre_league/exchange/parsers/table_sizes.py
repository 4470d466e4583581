"""The sizes of table that the variants allow, and which of them a file's games were played at."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from euchre_league.exchange.parsers import cells, variant_names
from euchre_league.exchange.parsers.results import Choices, Draft, ParseResult, Place, RowError
from scoring import VARIANTS, Rules, rules_for
from scoring.phrases import Phrase, all_of, gettext_noop
from scoring.variants import DEFAULT_VARIANT

USUAL = rules_for(DEFAULT_VARIANT)


class Seating(NamedTuple):
    """A game's players in seat order. Seat `s` is on side `s % sides`."""

    players: tuple[str, ...] = ()
    sides: int = USUAL.sides
    large_teams: tuple[frozenset[str], ...] = ()  # Those that list more players than sat.


def rules_at(seats: int, sides: int | None = None) -> dict[str, Rules]:
    """The default rules at such a table, for each variant that is played at one."""
    return _rules_at(seats, sides, tuple(VARIANTS))


@cache
def _rules_at(seats: int, sides: int | None, names: tuple[str, ...]) -> dict[str, Rules]:
    seating = (name for name in names if seats in VARIANTS[name].seat_counts)
    return {name: rules for name in seating if (rules := VARIANTS[name].at_table(seats, sides))}


def is_common(seats: int, sides: int | None = None) -> bool:
    """Whether a sheet that names no variant may be read as played at such a table."""
    return any(rules.variant.guessable for rules in rules_at(seats, sides).values())


def usual_sides(seats: int) -> int:
    fitting = sorted(rules_at(seats).values(), key=lambda rules: not rules.variant.guessable)
    return fitting[0].sides if fitting else USUAL.sides


def is_chosen(choices: Choices, seats: int, sides: int | None = None) -> bool:
    """Whether the organiser's variant, or else the league's usual rules, are for such a table."""
    if choices.variant:
        return choices.variant in rules_at(seats, sides)
    usual = rules_for(choices.usual_variant, choices.usual_rules) if choices.usual_variant else None
    return bool(usual and usual.seats == seats and sides in (None, usual.sides))


def wrong_count(count: int) -> RowError:
    said = gettext_noop("This row names %(count)s players, and no game here is for that many.")
    return RowError("bad_players", said, count=count)


def not_a_team(text: str) -> RowError:
    said = gettext_noop(
        "“%(text)s” is not two players. Write a team as “Ana & Cy”, "
        "or list its players on another sheet."
    )
    return RowError("bad_players", said, text=cells.brief(text))


def report_large_team(team: list[str], size: int, place: Place, reading: ParseResult) -> None:
    reading.report(
        place,
        "large_team",
        gettext_noop("“%(text)s” is more than sit at a table. %(names)s are taken to have played."),
        text=cells.brief(", ".join(team)),
        names=all_of(list(map(cells.brief, team[:size]))),
    )


def settle(drafts: list[Draft], reading: ParseResult) -> list[Draft]:
    """Leaves out each game at a table that only a missing or a spare name would explain."""
    tables = Counter(draft.table for draft in drafts)
    chosen = {table for table in tables if is_chosen(reading.choices, *table)}
    large = {team for draft in drafts for team in draft.large_teams}
    main = max(tables, key=lambda table: (tables[table], table in chosen, table), default=(0, 0))
    kept = []
    for draft in drafts:
        seats, sides = table = draft.table
        titled = variant_names.in_title(draft.title)
        if draft.variant or table in chosen or titled in rules_at(*table):
            pass
        elif seats == sides == USUAL.sides:  # One name a side may be a team's name.
            if table != main or not (draft.by_player or _are_players(draft, reading)):
                reading.problems.append(not_a_team(draft.players[0]).at(draft.place))
                continue
        elif table != main and not is_common(*table):
            said = gettext_noop("This row names %(count)s players, unlike the others.")
            reading.leave_out(draft.place, "bad_players", said, count=seats)
            continue
        elif sides == USUAL.sides and seats > USUAL.seats and not draft.deals:
            _bench_spare_players(draft, large, reading)
        kept.append(draft)
    return kept


def _are_players(draft: Draft, reading: ParseResult) -> bool:
    names = all_of(list(map(cells.brief, draft.players)))
    asked = Phrase(gettext_noop("Are %(names)s players, or teams?"), names=names)
    options = {
        "players": Phrase(gettext_noop("Players, each on their own")),
        "teams": Phrase(gettext_noop("Teams: leave them out, and I will list their players")),
    }
    return reading.ask("sides", asked, options) == "players"


def _bench_spare_players(draft: Draft, large: set[frozenset[str]], reading: ParseResult) -> None:
    """Cuts two large teams down to the usual size, if one of them did so in another row."""
    teams = [list(draft.players[side :: draft.sides]) for side in range(draft.sides)]
    if any(frozenset(map(cells.fold, team)) in large for team in teams):
        draft.players = draft.players[: USUAL.seats]
        for team in teams:
            report_large_team(team, USUAL.seats // USUAL.sides, draft.place, reading)
