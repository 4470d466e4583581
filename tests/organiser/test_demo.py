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

    demo.stop()
    demo.start()
    with demo.client() as client:
        assert [each["slug"] for each in client.call("GET", "leagues/")["results"]] == ["demo"]


def test_made_up_games_stay_out_of_a_real_database():
    with pytest.raises(CommandError, match="stay apart from real ones"):
        call_command("make_demo")
