import re

import pytest
from django.core.management import CommandError, call_command

import scoring
from euchre_league.organiser.demo.club import RULE_WEIGHTS


@pytest.mark.sqlite
def test_the_demo_is_a_separate_league_with_seasons_of_every_variant(start_server):
    demo = start_server("demo", empty=True)
    assert [each.name for each in demo.data_dir.iterdir()] == ["demo"]
    key = re.search(r"To be its organiser, open http://127.0.0.1:\d+/k/(\w+)/", demo.log)[1]
    league = {"slug": "demo", "organiser_key": key}
    for variant in scoring.VARIANTS:
        least = 14 if variant in {rules.variant.name for rules in RULE_WEIGHTS} else 2
        assert len(demo.standings(league, variant=variant)) >= least
    with demo.client(key) as client:
        assert len(client.call("GET", "leagues/demo/seasons/")["results"]) == 4
        assert "these players and games are made up" in client.get("/l/demo/").text

    key = re.findall(r"To be its organiser, open \S+/k/(\w+)/", demo.log)[1]
    assert len(demo.standings({"slug": "demo-weekly", "organiser_key": key})) == 26
    with demo.client(key) as client:
        assert "Carol (for Marg)" in client.get("/l/demo-weekly/weeks/").text
        season = client.call("GET", "leagues/demo-weekly/seasons/")["results"][0]["id"]
        pot = client.call("GET", f"leagues/demo-weekly/seasons/{season}/purse/")
        assert (len(pot["nights"]), pot["purse"]["paid_out"] > 0) == (9, True)

    demo.stop()
    demo.start()
    with demo.client() as client:
        slugs = [each["slug"] for each in client.call("GET", "leagues/")["results"]]
        assert slugs == ["demo", "demo-weekly"]


def test_made_up_games_stay_out_of_a_real_database():
    with pytest.raises(CommandError, match="stay apart from real ones"):
        call_command("make_demo")
