"""Leagues whose players' true skills are known.

A game goes to the side with the most skill plus normal luck, which isn't the ratings' own curve.
People turn up unevenly, some join late, and skills wander.
"""

from random import Random
from typing import NamedTuple

from scoring.game_end import Results, won_by

# The spread of skill, in units of one side's luck, by how often the better pair then wins.
SPREADS = {55: 0.112, 60: 0.235, 65: 0.37}
WANDER = 0.02  # a game's change in skill, as a share of the spread
JOIN_LATE = 0.25


class Played(NamedTuple):
    sides: list[list[int]]
    results: Results
    skills: list[list[float]]

    @property
    def winner(self) -> int:
        return self.results.index("win")


def league(seed: int, better_wins: int, sides: int = 2, seats: int = 4) -> list[Played]:
    random = Random(f"{seed} {better_wins} {sides}")
    spread = SPREADS[better_wins]
    players = range(random.choice((8, 12, 24, 40)))
    games = len(players) * random.choice((8, 20, 50))
    skill = [random.gauss(0, spread) for _ in players]
    keenness = [random.uniform(0.2, 1) for _ in players]
    joins = [
        random.randrange(games) if player > max(4, seats) and random.random() < JOIN_LATE else 0
        for player in players
    ]
    played = []
    for game in range(games):
        here = [player for player in players if joins[player] <= game]
        here.sort(key=lambda player: random.expovariate(keenness[player]))
        seated = here[:seats]
        random.shuffle(seated)
        teams = [seated[side::sides] for side in range(sides)]
        skills = [[skill[player] for player in team] for team in teams]
        showing = [sum(each) + random.gauss(0, 1) for each in skills]
        played.append(Played(teams, won_by(showing.index(max(showing)), sides), skills))
        for player in seated:
            skill[player] += random.gauss(0, WANDER * spread)
    return played


def better_side_wins(leagues: list[list[Played]]) -> float:
    games = [game for each in leagues for game in each]
    won = sum(sum(game.skills[game.winner]) == max(map(sum, game.skills)) for game in games)
    return won / len(games)
