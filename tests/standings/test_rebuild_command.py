"""The command that rebuilds standings."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from euchre_league.standings.compute import rebuild
from euchre_league.standings.models import (
    CountedGame,
    OutcomeCounts,
    PeriodTotal,
    PlayerGame,
    Progress,
    RatingHistory,
)
from tests.support.making import Club


@pytest.fixture
def club(db, run_background):
    club = Club()
    club.play(first_dealer=0, hands=[{"maker": 0, "tricks": 5}] * 5)
    run_background()
    return club


def run_command(*arguments):
    call_command("rebuild_standings", *arguments, stdout=(said := StringIO()))
    return said.getvalue()


def test_a_league_is_named_by_slug_or_by_number_and_others_are_left_alone(club):
    other = Club()
    PeriodTotal.objects.all().delete()
    Progress.objects.update(failures=9, retry_at=timezone.now() + timedelta(minutes=5))
    for name in (club.slug, str(club.league.pk)):
        assert run_command(name) == f"{club.slug}: rebuilt\n"
    answer = club.stranger.call("GET", f"{club.path}standings/")
    assert answer["up_to_date"] and [row["wins"] for row in answer["rows"]] == [1, 1, 0, 0]
    assert Progress.objects.get().failures == 0
    same = "rebuilt, with the same figures"
    assert run_command("--check") == f"{club.slug}: {same}\n{other.slug}: {same}\n"


@pytest.mark.parametrize("name", ["nowhere", "9" * 30, "²"])
def test_an_unknown_league_is_refused_before_any_is_rebuilt(club, name):
    with pytest.raises(CommandError, match=f"There is no league {name}"):
        run_command(club.slug, name)
    assert Progress.objects.get().revision == 1


@pytest.mark.parametrize(
    ("model", "damage", "part"),
    [
        (CountedGame, {"day": 1}, "games"),
        (PlayerGame, {"counters": {}}, "games"),
        (PeriodTotal, {"results": "T"}, "totals"),
        (RatingHistory, {"mu": 1500}, "ratings"),
        (OutcomeCounts, {"counts": {"passed": 1}}, "odds"),
    ],
)
def test_a_check_names_what_was_wrong_and_leaves_it_mended(club, model, damage, part, capsys):
    model.objects.update(**damage)
    with pytest.raises(CommandError, match="1 of 1 leagues did not pass"):
        call_command("rebuild_standings", "--check")
    assert capsys.readouterr().out == f"{club.slug}: rebuilt, which changed its {part}\n"
    assert "the same figures" in run_command("--check")


def test_a_game_during_a_check_is_not_taken_for_a_fault(club, monkeypatch, capsys):
    real = rebuild.rebuild
    monkeypatch.setattr(rebuild, "rebuild", lambda pk: club.play(final=[10, 4]) and real(pk))
    with pytest.raises(CommandError):
        call_command("rebuild_standings", "--check")
    assert "changed meanwhile" in capsys.readouterr().out
