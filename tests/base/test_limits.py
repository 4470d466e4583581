import pytest
from django.test import RequestFactory

from euchre_league.base import rate_limits, text
from euchre_league.base.exceptions import Problem
from tests.support.making import Api


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    settings.RATE_LIMITS = True

    class Clock:
        now = worked = 0.0
        monotonic = staticmethod(lambda: Clock.now)
        thread_time = staticmethod(lambda: Clock.worked)

    monkeypatch.setattr(rate_limits, "time", Clock)
    for name, rate in list(vars(rate_limits).items()):
        if isinstance(rate, rate_limits.Rate):
            monkeypatch.setattr(rate_limits, name, rate_limits.Rate(rate.count, rate.seconds))
    return Clock


def caller(address):
    return RequestFactory().get("/", REMOTE_ADDR=address)


def wait_asked_of(rate, who):
    with pytest.raises(Problem) as refusal:
        rate.spend(who)
    return refusal.value.headers["Retry-After"]


def test_a_rate_allows_its_count_at_once_and_earns_it_back_evenly(clock):
    rate = rate_limits.Rate(3, 60)
    for _ in range(3):
        rate.spend("ana")
    assert wait_asked_of(rate, "ana") == "20"
    rate.spend("bo")
    clock.now = 20
    rate.spend("ana")
    assert wait_asked_of(rate, "ana") == "20"


def test_one_ipv6_network_is_one_caller():
    rate = rate_limits.Rate(1, 60)
    rate.spend(caller("2001:db8::1"))
    rate.spend(caller("2001:db8:0:1::1"))
    assert wait_asked_of(rate, caller("2001:db8::2")) == "60"


def test_slow_work_costs_more_than_one_use(clock):
    rate = rate_limits.Rate(60, 60)
    with rate.spending_time(caller("127.0.0.1")):
        clock.worked = 20
    assert wait_asked_of(rate, caller("127.0.0.1")) == "21"


def test_memory_for_callers_is_bounded(monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_CALLERS", 10)
    rate = rate_limits.Rate(1, 60)
    for who in range(100):
        rate.spend(who)
    assert len(rate._full_again_at) == 10


def test_a_hall_of_phones_can_start_quick_games_and_then_the_limit_answers_429(db, settings):
    for _ in range(rate_limits.QUICK_GAMES.count - 1):
        rate_limits.QUICK_GAMES.spend(caller("127.0.0.1"))
    assert rate_limits.QUICK_GAMES.count > 200
    assert Api().send("POST", "games/", {}).status_code == 201
    refused = Api().send("POST", "games/", {}, X_Forwarded_For="127.9.9.9")
    assert (refused.status_code, refused["Retry-After"]) == (429, "4")
    settings.RATE_LIMITS = False
    assert Api().send("POST", "games/", {}).status_code == 201


def test_an_amount_that_does_not_fit_is_refused_whole_and_one_above_the_count_takes_it_all():
    rate = rate_limits.Rate(100, 100)
    rate.spend("ana", 60)
    with pytest.raises(Problem):
        rate.spend("ana", 60)
    rate.spend("ana", 40)
    rate.spend("bo", 5000)
    assert wait_asked_of(rate, "bo") == "1"


def test_no_long_text_is_normalised(monkeypatch):
    lengths, normalize = [], text.unicodedata.normalize
    monkeypatch.setattr(
        text.unicodedata, "normalize", lambda form, s: lengths.append(len(s)) or normalize(form, s)
    )
    marks = "a" + "\u0315\u0300" * 20_000
    with pytest.raises(Problem, match="100 characters"):
        text.clean_name(marks)
    text.match_form(marks), text.alphabetical(marks)
    assert max(lengths) == text.LONGEST_TO_NORMALISE
    assert text.clean_name("\u03b1\u0314\u0342\u0345" * 100) == "\u1f87" * 100
    assert text.match_form("Ana" + " " * 1000 + "B") == "ana b"
