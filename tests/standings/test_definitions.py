from collections import Counter
from pathlib import Path

from euchre_league.standings.selectors.records import OVER_GAMES
from scoring.ranking import METRICS
from scoring.stats.games import FEATS
from scoring.stats.stats import RATES, SPLITS, Stats

DOCS = Path(__file__).parents[2] / "docs"


def undefined(names, page):
    text = (DOCS / page).read_text()
    return [name for name in names if f"`{name}`" not in text]


def test_the_docs_define_each_metric_and_stat():
    stats = [
        *Stats(Counter()).counts(),
        *RATES,
        *FEATS,
        *OVER_GAMES,
        *(f"by_{by}" for by in SPLITS),
    ]
    assert undefined(METRICS, "standings.md") + undefined(stats, "stats.md") == []
