"""What a finished night gives its season, and how the season learns of a change."""

from euchre_league.events import services
from euchre_league.events.models import Night
from euchre_league.events.season import night_rows, nights_changed_since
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
        ("Carol", "Marg", 61, 0, 1),
        ("Ana", "Ana", 54, 2, 2),
        ("Bo", "Bo", 54, 0, 2),
    ]


def test_every_change_to_a_finished_night_is_announced(club, evening):
    night, other = evening(5), evening(4)
    other.play(1, [9, 5])
    other.do("finish/")
    night.play(1, [9, 5])
    ana, game = int(night.ids["Ana"]), night.game(1, 1)
    for change in [
        lambda: night.do("finish/"),
        lambda: night.score(1, [5, 9]),
        lambda: night.do("", {"round_byes": True}, method="PATCH"),
        lambda: services.change_attendee(stored(night), ana, {"adjustment": 1}, Actor()),
        lambda: club.organiser.call("DELETE", game),
        lambda: night.do("reopen/"),
    ]:
        league = stored(night).league
        change()
        assert list(nights_changed_since(league, league.revision)) == [stored(night)]
