"""Who plays whom. Players and teams are any hashable ids, and refusals are `SeatingError`s.

A chart numbers its players from 1. At a table, seats 0 and 2 play seats 1 and 3.

>>> night = chart(14, 6)
>>> night.rounds[0].tables[0], night.rounds[0].byes
((1, 2, 3, 4), (13, 14))
>>> night.fairness.most_partnered, night.fairness.most_opposed
(1, 1)

`reseat` seats real people: at the start, and whenever someone comes, goes or is pinned.

>>> rounds = reseat([], list("ABCDEFGH"), 5, pins={"H": 1})
>>> played, planned = rounds[:2], rounds[2:]
>>> later = reseat(played, list("ABCDEFGHI"), 3, planned=planned, pins={"H": 1})
>>> fairness([*played, *later]).most_byes
1
>>> Round((("A", "B", "C", "D"),), ("E",)).swapped("A", "E").byes
('A',)

`refit` keeps a round that was arranged by hand, and moves as few people as it can.

>>> refit(Round((("A", "B", "C", "D"),), ("E",)), list("ACDE")).tables
(('A', 'E', 'C', 'D'),)

`move_up` gives one round at a time, from the last round's score at each table.

>>> first = move_up([], [], list("ABCDEFGH"))
>>> move_up([first], [(10, 4), (3, 9)], list("ABCDEFGH")).tables
(('A', 'C', 'F', 'H'), ('E', 'G', 'B', 'D'))

Fixed teams play a round robin, or a knock-out whose matches are known by (round, number).

>>> round_robin(["Aces", "Bowers", "Clubs"], double=True)[0]
Fixtures(matches=(('Bowers', 'Clubs'),), bye='Aces')
>>> cup = knockout(["Aces", "Bowers", "Clubs"], 3, {(1, 2): ["Clubs", "Bowers", "Clubs"]})
>>> cup.match((2, 1)).teams
('Aces', 'Clubs')

`knockout_layout` says where each match's teams come from, also in a double knock-out.

>>> [(place.round, place.part) for place in knockout_layout(3, double=True) if place.is_match]
[(1, 'winners'), (2, 'winners'), (3, 'losers'), (4, 'final'), (5, 'second_final')]
"""

from scoring.seating.brackets import BEST_OF, Bracket, Match, MatchKey, knockout
from scoring.seating.charts import Chart, chart
from scoring.seating.exceptions import MAX_PLAYERS, MAX_ROUNDS, MAX_TEAMS, MIN_PLAYERS, SeatingError
from scoring.seating.fixtures import Fixtures, round_robin
from scoring.seating.ladder import move_up
from scoring.seating.layouts import knockout_layout
from scoring.seating.measure import Fairness, fairness
from scoring.seating.reseat import refit, reseat
from scoring.seating.rounds import Round, cycle_length

__all__ = [
    "BEST_OF",
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "MAX_TEAMS",
    "MIN_PLAYERS",
    "Bracket",
    "Chart",
    "Fairness",
    "Fixtures",
    "Match",
    "MatchKey",
    "Round",
    "SeatingError",
    "chart",
    "cycle_length",
    "fairness",
    "knockout",
    "knockout_layout",
    "move_up",
    "refit",
    "reseat",
    "round_robin",
]
