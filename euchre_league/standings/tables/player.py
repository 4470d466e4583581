"""What a player's pages list: stats in each variant's own terms, calls, partners and opponents."""

from collections.abc import Iterator
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

from euchre_league.base import figures
from euchre_league.leagues.models import Player
from euchre_league.standings import labels
from euchre_league.standings.selectors.player import Company, Feat, InVariant
from euchre_league.standings.selectors.stats import StatLine
from euchre_league.standings.tables import marks
from euchre_league.standings.tables.columns import Column, Table, rate_html
from scoring import VARIANTS
from scoring.ranking import Record
from scoring.stats.lanes import SPLITS
from scoring.stats.stats import Rate, Split
from scoring.trump import TRUMP_NAMES
from scoring.variant import Variant

SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}

Fact = tuple[StrOrPromise, str]  # a label, and its figure as HTML
Met = tuple[Player, Record]


class Section(NamedTuple):
    """A player's games of one variant."""

    title: str
    record: Record
    has_hands: bool
    of_hands: list[Fact]
    of_games: list[Fact]
    calls: list[Table[Split]]


def section(played: InVariant) -> Section:
    variant, stats = VARIANTS[played.variant], played.line.stats
    names = labels.STATS | (labels.BID_STATS if "bid" in variant.fields else {})
    title = labels.variant_title(variant.name)
    return Section(
        title,
        stats.record,
        bool(stats.counted["hands"]),
        [(names[key], stat_html(played.line, key)) for key in _stats_of(variant, played.line)],
        list(_of_games(played, variant)),
        [_calls_table(title, variant, by, splits) for by in SPLITS if (splits := stats.split(by))],
    )


def stat_html(line: StatLine, key: str) -> str:
    if key in line.rates:
        return rate_html(line.rates[key])
    if key == "net_points_per_call":
        return _mean(line.net_points_per_call, line.stats.counted["calls"], digits=2, sign=True)
    if key == "average_bid":
        return _mean(line.stats.average_bid, line.stats.bids, digits=1)
    return figures.figure(line.counts[key])


def _mean(value: float | None, count: int, digits: int, sign: bool = False) -> str:
    if value is None:
        return figures.unknown()
    mean = figures.figure(value, digits, sign)
    return format_html('{} <small class="muted">({})</small>', mean, figures.number(count))


def _stats_of(variant: Variant, line: StatLine) -> Iterator[str]:
    """Those that the variant and the tables' rules allow."""
    counted = line.stats.counted
    yield from ("hands", "call_rate", "call_success", "march_rate", "calls_euchred")
    yield "net_points_per_call"
    if "bid" in variant.fields:
        yield "average_bid"
    yield "euchre_rate"
    if variant.seats > variant.sides:
        yield from ("side_euchred_rate", "loner_rate")
        if "bid" not in variant.fields:  # A lone bid aims at its own height, not at a march.
            yield "loner_success"
    if counted["deals"] or counted["calls_maybe_stuck"]:
        yield from ("stuck_rate", "stuck_success")
    if counted["farmer_deals"]:
        yield "farmer_rate"
    if counted["farmer_swaps"]:
        yield "farmer_success"


def _of_games(played: InVariant, variant: Variant) -> Iterator[Fact]:
    record, counts = played.line.stats.record, played.line.counts
    yield labels.METRICS["win_rate"], rate_html(Rate(record.won, record.games))
    yield labels.METRICS["points_for"], figures.figure(record.points_for)
    yield _("Points against"), figures.figure(record.points_against)
    in_pairs = ["lone_marches"] if variant.seats > variant.sides else []
    for key in (*in_pairs, "shutouts", "shut_out"):
        yield labels.STATS[key], figures.figure(counts[key])
    for name, feat in sorted(played.feats.items()):
        yield labels.RECORDS[name], _feat_html(name, feat)


def _feat_html(name: str, feat: Feat) -> str:
    address = reverse("standings:game", args=[feat.game.uuid])
    return format_html('<a href="{}">{}</a>', address, marks.record_size(name, feat.size))


def _calls_table(title: str, variant: Variant, by: str, splits: list[Split]) -> Table[Split]:
    def name(row: Split) -> str:
        return _split_name(variant, by, row.value)

    def made(row: Split) -> str:
        return rate_html(row.success) + marks.meter(row.success.share)

    def called(row: Split) -> Rate:
        return Rate(row.calls, row.hands or 0)

    columns: list[Column[Split]] = [Column(by, labels.SPLITS[by], name, name, "name")]
    if by == "seat":
        columns.append(Column("calls", labels.STATS["calls"], called, is_rate=True))
    else:
        columns.append(Column("calls", labels.STATS["calls"], lambda row: row.calls))
    if by == "bid":
        lost = pgettext("bids that failed", "Set")
        columns.append(Column("set", lost, lambda row: row.success.out_of - row.success.times))
    label = pgettext("calls that succeeded", "Made")
    columns.append(Column("made", label, lambda row: row.success, made, is_rate=True))
    return Table(f"{title} · {labels.SPLITS[by]}", columns, splits)


def _split_name(variant: Variant, by: str, value: int | str) -> str:
    if by == "seat":
        # With three players, the second seat is already the last before the dealer.
        return str(labels.SEATS[3 if value == variant.seats - 1 else int(value)])
    if by == "round":
        return capfirst(pgettext("bidding", "round %(round)s") % {"round": value})
    if by == "bid":
        return _("Bid of %(bid)s") % {"bid": value}
    suit, red = SUITS.get(str(value), ""), "red" * (value in ("diamonds", "hearts"))
    name = capfirst(_(TRUMP_NAMES[str(value)]))
    return format_html('<span class="{}" aria-hidden="true">{}</span> {}', red, suit, name)


def company_table(title: str, player: Player, company: Company, links: marks.Links) -> Table[Met]:
    def name(row: Met) -> str:
        return links.meeting(player, row[0])

    def rate(row: Met) -> Rate:
        return Rate(row[1].won, row[1].games)

    columns: list[Column[Met]] = [
        Column("name", _("Player"), lambda row: row[0].name, name, "name"),
        Column("record", _("Won–lost"), lambda row: marks.tally(row[1])),
        Column("win_rate", labels.METRICS["win_rate"], rate, is_rate=True),
    ]
    return Table(title, columns, list(company.records.items()))
