from collections import Counter

import pytest

from euchre_league.base import rate_limits
from tests.support.making import Api

pytestmark = pytest.mark.django_db


def test_a_full_cycle_is_a_whist_tournament_and_says_so():
    chart = Api().call("GET", "rotations/?players=9")
    tables = [table for each in chart["rounds"] for table in each["tables"]]
    partners = Counter(frozenset(table[side::2]) for table in tables for side in (0, 1))
    assert (len(partners), set(partners.values())) == (36, {1})
    assert sorted(who for each in chart["rounds"] for who in each["byes"]) == list(range(1, 10))
    assert chart["fairness"]["summary"] == (
        "Every two players are partners once, and opponents exactly twice. Byes for each player: 1."
    )


def test_more_rounds_than_partners_is_allowed_and_said(client):
    chart = Api().call("GET", "rotations/?players=4&rounds=5")
    assert len(chart["rounds"]) == 5
    assert chart["fairness"]["more_rounds_than_partners"]
    assert "more rounds than partners" in client.get("/charts/?players=4&rounds=5").text


def test_three_left_over_can_have_a_table():
    [first] = Api().call("GET", "rotations/?players=7&rounds=1&three_handed=true")["rounds"]
    assert first == {"tables": [[1, 2, 3, 4], [5, 6, 7]], "byes": []}


@pytest.mark.parametrize(
    ("query", "field"),
    [("players=3", "players"), ("players=201", "players"), ("players=8&rounds=0", "rounds")],
)
def test_a_count_out_of_range_is_refused_by_name(client, query, field):
    assert Api().refusal("GET", f"rotations/?{query}")["field"] == field
    assert field in client.get(f"/charts/?{query}").context["form"].errors


def test_the_page_and_the_call_share_one_limit(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "CHARTS", rate_limits.Rate(2, rate_limits.HOUR))
    Api().call("GET", "rotations/?players=4")
    assert "1 &amp; 3" in client.get("/charts/?players=4").text
    assert Api().refusal("GET", "rotations/?players=4")["status"] == 429
    assert client.get("/charts/?players=4").status_code == 429
