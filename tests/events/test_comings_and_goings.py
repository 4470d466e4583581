"""Whatever the order of arrivals and departures, through the services."""

from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_league.base.exceptions import Problem
from euchre_league.events import services
from euchre_league.events.hall import Hall
from euchre_league.games.selectors import with_players
from euchre_league.leagues.access import Actor
from tests.support.making import Club
from tests.support.nights import NAMES

ACTIONS = ["arrive", "arrive", "leave", "leave", "replace", "keep", "play", "play"]
steps = st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 11)), min_size=6, max_size=12)


def act(night, action, pick, here):
    """Keeps its own list of who is `here`. Only too small a room may refuse."""
    who = Hall(night).present[pick % len(here)].person if here else None
    if action == "arrive":
        here.add(NAMES[pick])
        return services.check_in(night, [NAMES[pick]], same_people=True)
    if action == "leave" and who:
        here.remove(who.name)
        return services.check_out(night, who.pk)
    if action == "replace" and who:
        here ^= {who.name, newcomer := f"Sub {night.version}"}
        return services.replace_player(night, who.pk, newcomer, Actor())
    if action == "keep" and who:
        with suppress(Problem):
            return services.change_attendee(night, who.pk, {"kept_at": pick % 3 + 1}, Actor())
    if action == "play" and len(here) >= 4 and night.current_round < night.round_count:
        night = services.start_round(night, night.current_round + 1, Actor())
        seated = Hall(night).played[-1]
        assert {each.name for each in seated.people} == here
        finals = {4: [pick, 12 - pick], 3: [7, 4, 2]}
        scores = [services.PaperScore(t.number, finals[len(t.people)]) for t in seated.tables]
        return services.enter_scores(night, seated.number, scores, Actor())
    return night


def as_played(state):
    games = with_players(table.game for each in state.played for table in each.tables)
    seats = [[who.name for who in table.people] for each in state.played for table in each.tables]
    assert [game.names for game in games] == seats
    return [
        (
            [(t.game.pk, t.scores, [w.name for w in t.people]) for t in each.tables],
            [w.name for w in each.byes],
        )
        for each in state.played
    ]


@pytest.mark.django_db
@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.integers(4, 10), st.sampled_from(["chart", "winners_up"]), st.booleans(), steps)
def test_nobody_is_seated_twice_and_no_played_round_changes(count, movement, three_handed, steps):
    with transaction.atomic():
        chosen = {"round_count": 4, "movement": movement, "three_handed": three_handed}
        night = services.create_night(Club().league, chosen, Actor())[0]
        night = services.draw_seats(services.check_in(night, NAMES[:count]))
        here, played = set(NAMES[:count]), []
        for action, pick in steps:
            state = Hall(night := act(night, action, pick, here))
            now = as_played(state)
            assert now[: len(played)] == played
            played = now
            for each in state.rounds:
                names = [who.name for who in each.people]
                assert len(names) == len(set(names))
                assert each.started or (set(names) == here and len(each.byes) < 4)
            if movement == "chart" and len(here) >= 4:
                assert len(state.rounds) == 4
        transaction.set_rollback(True)
