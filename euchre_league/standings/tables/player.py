"""What a player's pages list: stats in each variant's own terms, calls, partners and opponents."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

from euchre_league.base import figures
from euchre_league.base.dates import date_format
from euchre_league.base.tables import Column, Table, rate_html
from euchre_league.leagues.models import League, Player
from euchre_league.standings import labels
from euchre_league.standings.selectors.player import Feat, InVariant, Others, WithOther
from euchre_league.standings.selectors.player_nights import NightLine
from euchre_league.standings.selectors.stats import StatLine
from euchre_league.standings.tables import marks
from euchre_league.standings.tables.weeks import describe_note
from scoring.ranking import Record
from scoring.stats.stats import Rate, Split, Stats
from scoring.trump import TRUMP_NAMES

SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}

Fact = tuple[StrOrPromise, str]  # a label, and its figure as HTML


class Section(NamedTuple):
    """A player's games of one variant."""

    title: str
    record: Record
    has_hands: bool
    of_hands: list[Fact]
    of_games: list[Fact]
    calls: list[Table[Split]]


def section(played: InVariant) -> Section:
    stats, title = played.line.stats, labels.variant_title(played.variant)
    names = labels.STATS | (labels.BID_STATS if stats.bid_scales else {})
    return Section(
        title,
        stats.record,
        bool(stats.counters["hands"]),
        [(names[key], stat_html(played.line, key)) for key in _stats_of(stats)],
        list(_of_games(played)),
        [_calls_table(title, stats, by, splits) for by, splits in played.splits.items() if splits],
    )


def stat_html(line: StatLine, key: str) -> str:
    if key in line.rates:
        return rate_html(line.rates[key])
    if key == "net_points_per_call":
        return _mean(line.net_points_per_call, line.stats.counters["calls"], digits=2, sign=True)
    if key == "average_bid":
        return _mean(line.stats.average_bid, line.stats.bids, digits=1)
    return figures.figure(line.counts[key])


def _mean(value: float | None, count: int, digits: int, sign: bool = False) -> str:
    if value is None:
        return figures.unknown()
    mean = figures.figure(value, digits, sign)
    return format_html('{} <small class="muted">({})</small>', mean, figures.number(count))


def _stats_of(stats: Stats) -> Iterator[str]:
    """The names of the stats that apply at the tables where the player sat."""
    counted = stats.counters
    yield from ("hands", "call_rate", "call_success", "march_rate", "calls_euchred")
    yield "net_points_per_call"
    if stats.bid_scales:
        yield "average_bid"
    yield "euchre_rate"
    if counted["partnered"]:
        yield "side_euchred_rate"
    if counted["loners_allowed"]:
        yield "loner_rate"
        if not stats.bid_scales:  # A lone bid aims at its own height, not at a march.
            yield "loner_success"
    if counted["deals"] or counted["calls_maybe_stuck"]:
        yield from ("stuck_rate", "stuck_success")
    if counted["farmer_deals"]:
        yield "farmer_rate"
    if counted["farmer_swaps"]:
        yield "farmer_success"


def _of_games(played: InVariant) -> Iterator[Fact]:
    record, counts = played.line.stats.record, played.line.counts
    yield labels.METRICS["win_rate"], rate_html(Rate(record.won, record.games))
    yield labels.METRICS["points_for"], figures.figure(played.points_for)
    yield _("Points given up"), figures.figure(played.points_against)
    alone = ["lone_marches"] if played.line.stats.counters["loners_allowed"] else []
    for key in (*alone, "shutouts", "shut_out"):
        yield labels.STATS[key], figures.figure(counts[key])
    for name, feat in sorted(played.feats.items()):
        yield labels.RECORDS[name], _feat_html(name, feat)


def _feat_html(name: str, feat: Feat) -> str:
    address = reverse("standings:game", args=[feat.game.uuid])
    link = format_html('<a href="{}">{}</a>', address, marks.record_size(name, feat.size))
    return link + marks.unchecked(feat.game)


def _calls_table(title: str, stats: Stats, by: str, splits: list[Split]) -> Table[Split]:
    def name(row: Split) -> str:
        return _split_name(stats, by, row.value)

    def made(row: Split) -> str:
        return rate_html(row.success) + marks.meter(row.success.share)

    def called(row: Split) -> Rate:
        return Rate(row.calls, row.hands or 0)

    columns: list[Column[Split]] = [
        Column(by, labels.SPLITS[by], lambda row: row.value, name, "name")
    ]
    if by == "seat":
        columns.append(Column("calls", _("Called"), called, is_rate=True))
    else:
        columns.append(Column("calls", _("Called"), lambda row: row.calls))
    if by == "bid":
        lost = pgettext("bids that failed", "Set")
        columns.append(Column("set", lost, lambda row: row.failed))
    label = pgettext("calls that succeeded", "Made")
    columns.append(Column("made", label, lambda row: row.success, made, is_rate=True))
    return Table(f"{title} · {labels.SPLITS[by]}", columns, splits, ["calls", "made"])


def _split_name(stats: Stats, by: str, value: int | str) -> str:
    if by == "seat":
        return _seat_name(int(value), stats.table_sizes)
    if by == "round":
        return capfirst(pgettext("bidding", "round %(round)s") % {"round": value})
    if by == "bid":
        return _("Bid of %(bid)s") % {"bid": value}
    suit, red = SUITS.get(str(value), ""), "red" * (value in ("diamonds", "hearts"))
    name = capfirst(_(TRUMP_NAMES[str(value)]))
    return format_html('<span class="{}" aria-hidden="true">{}</span> {}', red, suit, name)


def _seat_name(seat: int, table_sizes: set[tuple[int, ...]]) -> str:
    """The name of a seat counted from the dealer's, if it has the same one at all these tables."""
    if seat <= 1:
        return _("Dealer's left") if seat else _("Dealer")
    sizes = [(seats, sides) for seats, sides in table_sizes if seat < seats]
    if all(seat == seats - 1 for seats, _sides in sizes):
        return _("Dealer's right")
    if all(seat == sides == seats / 2 for seats, sides in sizes):
        return _("Dealer's partner")
    return _("%(count)s seats left of the dealer") % {"count": seat}


def nights_table(league: League, lines: Sequence[NightLine], title: str) -> Table[NightLine]:
    def night(line: NightLine) -> str:
        address = reverse("events:results", args=[league.slug, line.night.id])
        link = format_html('<a href="{}">{}</a>', address, date_format(line.night.day))
        note = describe_note(line.note) if line.note else ""
        return format_html('{} <small class="muted">{}</small>', link, note) if note else link

    def points(line: NightLine) -> str:
        text = marks.points(line.card.points)
        struck = '<s>{}</s> <small class="muted">{}</small>'
        return format_html(struck, text, _("dropped")) if line.dropped else text

    columns: list[Column[NightLine]] = [
        Column("night", _("Night"), lambda line: date_format(line.night.day), night, "name"),
        Column("place", pgettext("at a night", "Place"), lambda line: line.card.rank),
        Column("points", _("Points"), lambda line: line.card.points, points),
    ]
    return Table(title, columns, lines, ["place", "points"])


def others_table(
    title: str, player: Player, others: Others, links: marks.Links
) -> Table[WithOther]:
    def name(row: WithOther) -> str:
        return links.meeting(player, row.player)

    def rate(row: WithOther) -> Rate:
        return Rate(row.record.won, row.record.games)

    columns: list[Column[WithOther]] = [
        Column("name", _("Player"), lambda row: row.player.name, name, "name"),
        Column("record", _("Won–lost"), lambda row: marks.tally(row.record)),
        Column("win_rate", labels.METRICS["win_rate"], rate, is_rate=True),
    ]
    return Table(title, columns, others.rows, ["record", "win_rate"], lambda row: row.player.pk)


def compared_table(
    one: Player, other: Player, rows: Sequence[Sequence[Any]]
) -> Table[Sequence[Any]]:
    """Two players side by side. A row is a label, and then each one's figure as HTML."""
    columns: list[Column[Sequence[Any]]] = [
        Column("what", _("Player"), lambda row: str(row[0]), css="name"),
        Column("one", one.name, itemgetter(1), itemgetter(1)),
        Column("other", other.name, itemgetter(2), itemgetter(2)),
    ]
    return Table(_("Over all their games"), columns, rows, ["one", "other"], css="compared")
