"""What a finished night gives its season."""

from euchre_league.events import services
from euchre_league.events.models import Night
from euchre_league.events.season import night_rows
from euchre_league.leagues.access import Actor


def stored(evening):
    return Night.objects.get(pk=evening.id)


def test_rows_hold_the_adjustment_and_the_absent_member(evening):
    night = evening(0)
    cards = [services.Total("Ana", 54, 2), services.Total("Carol", 61), services.Total("Bo", 56)]
    services.store_totals(stored(night), cards, Actor())
    night.do("finish/")
    for name, changes in [("Bo", {"adjustment": -2}), ("Carol", {"plays_for": "Marg"})]:
        services.change_attendee(stored(night), int(night.ids[name]), changes, Actor())
    rows = night_rows(stored(night))
    assert [(r.player.name, r.member.name, r.points, r.lone_marches, r.place) for r in rows] == [
        ("Carol", "Marg", 61, None, 1),
        ("Ana", "Ana", 54, 2, 2),
        ("Bo", "Bo", 54, None, 2),
    ]
