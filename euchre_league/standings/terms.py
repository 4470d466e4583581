"""What a book's figures rest on, besides the games. When any of it changes, the book is rebuilt."""

import hashlib
import json
from typing import Any

from euchre_league.leagues.models import League
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.models import Book
from scoring import ratings
from scoring.ranking import LeaguePoints
from scoring.stats.lanes import TALLY
from scoring.stats.totals import BestNights

# Raise this when the way of counting or packing changes. Every league then rebuilds by itself.
EDITION = 4


def layout() -> str:
    """Sample games stand for the rating model, which a release of openskill may also change."""
    sides = [[ratings.Rating(1600, 70), ratings.Rating()], [ratings.Rating(1450, 60)] * 2]
    samples = [ratings.rate(sides, results) for results in (("loss", "win"), ("tie", "tie"))]
    moved = [round(n, 4) for after in samples for side in after for each in side for n in each]
    return hashlib.sha256(repr((EDITION, TALLY.names, moved)).encode()).hexdigest()[:16]


LAYOUT = layout()


def terms_of(league: League) -> Any:
    terms = {"time_zone": league.time_zone, "nights": ranking_of(league).nights}
    return json.loads(json.dumps(terms))


def suits(book: Book | None, league: League) -> bool:
    return (
        book is not None
        and book.begun_at_revision >= league.rebuild_revision
        and (book.layout, book.terms) == (LAYOUT, terms_of(league))
    )


def nights_in(book: Book) -> BestNights:
    number, metrics, points = book.terms["nights"]
    return BestNights(number, tuple(metrics), LeaguePoints(*points))
