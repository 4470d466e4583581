"""What a column can be, and which shape of sheet a set of columns makes."""

from collections.abc import Sequence

from scoring import VARIANTS
from scoring.phrases import Phrase, gettext_noop

GAMES, HANDS, CARDS, TOTALS = "games", "hands", "score_cards", "totals"
IGNORE = "ignore"
DATE_PARTS = ("year", "month", "day")
MOST_SIDES = max(max(variant.seat_counts) for variant in VARIANTS.values())
TEAMS, SCORES, POINTS, STARTS, TRICKS = (
    tuple(f"{name}{side + 1}" for side in range(MOST_SIDES))
    for name in ("team", "score", "points", "start", "tricks")
)
PEOPLE = (*TEAMS, "seat", "player", "partner", "opponent")

# Several columns may share a role that names people or hands. They are read from left to right.
_GROUPS: dict[str, dict[str | tuple[str, ...], str]] = {
    gettext_noop("Any sheet"): {
        IGNORE: gettext_noop("Not read"),
        "date": gettext_noop("Date"),
        "year": gettext_noop("Year of the date"),
        "month": gettext_noop("Month of the date"),
        "day": gettext_noop("Day of the month"),
        "time": gettext_noop("Time of day"),
        "game": gettext_noop("Game number"),
        "round": gettext_noop("Round or week"),
        "table": gettext_noop("Table number"),
        "variant": gettext_noop("Kind of game"),
        "target": gettext_noop("Points to win"),
        "hand_limit": gettext_noop("Number of hands"),
        "rules": gettext_noop("House rules, as JSON"),
        "status": gettext_noop("Finished or not"),
        "counts": gettext_noop("Counts in the league, or not"),
        "id": gettext_noop("The game's ID, in our own tables"),
    },
    gettext_noop("Teams and scores"): {
        TEAMS: gettext_noop("Team %(side)s, or one of its players"),
        "seat": gettext_noop("Players, clockwise"),
        SCORES: gettext_noop("Score of team %(side)s"),
        "scores": gettext_noop("Both scores, as 10-7"),
        "own_score": gettext_noop("One player's score: equal scores are partners"),
        "winner": gettext_noop("Who won"),
        STARTS: gettext_noop("Head start of team %(side)s"),
        "unchecked": gettext_noop("Score is kept unchecked, or not"),
    },
    gettext_noop("A row a hand"): {
        "hand": gettext_noop("Hand number"),
        "kind": gettext_noop("Kind of hand"),
        "dealer": gettext_noop("Who dealt"),
        "caller": gettext_noop("Who called"),
        "alone": gettext_noop("Went alone"),
        "stuck": gettext_noop("Dealer was stuck"),
        "trump": gettext_noop("Trump suit"),
        "bid": gettext_noop("Tricks bid"),
        "tricks": gettext_noop("Tricks taken"),
        "result": gettext_noop("Made, march or euchred"),
        "lone_defender": gettext_noop("Who defended alone"),
        "offender": gettext_noop("Who reneged"),
        "called_partner": gettext_noop("Who was called as partner"),
        "call": gettext_noop("Name of a special call"),
        "conceded": gettext_noop("Defenders conceded"),
        "note": gettext_noop("Note of an adjustment"),
        "substitutions": gettext_noop("Substitutions, in our own tables"),
        POINTS: gettext_noop("This hand's points for team %(side)s"),
        TRICKS: gettext_noop("Tricks taken by team %(side)s"),
    },
    gettext_noop("A row a player"): {
        "player": gettext_noop("Whose row it is"),
        "partner": gettext_noop("Their partner"),
        "opponent": gettext_noop("Their opponents"),
        "side": gettext_noop("Their team's name or number"),
        "hand_points": gettext_noop("Points in one hand"),
        "hand_call": gettext_noop("Called in one hand"),
        "round_points": gettext_noop("Points in one game of a night"),
        "night_points": gettext_noop("Points on the night in its heading"),
        "total": gettext_noop("Their total"),
        "against": gettext_noop("The opponents' total"),
        "lone_marches": gettext_noop("Their loners made"),
    },
}


def labelled(sides: int = MOST_SIDES) -> dict[str, dict[str, Phrase]]:
    """Each group's roles with their labels, for a sheet of at most so many sides."""
    return {
        title: {
            role: Phrase(label, side=side)
            for key, label in group.items()
            for side, role in enumerate([key] if isinstance(key, str) else key[:sides], 1)
        }
        for title, group in _GROUPS.items()
    }


ROLES = [role for group in labelled().values() for role in group]


def shape_of(roles: Sequence[str]) -> str | None:
    has = set(roles)
    if "own_score" in has:
        return None if has & {"hand", "caller"} else GAMES
    if "player" in has:
        seated = has & {"partner", "opponent", "table", "game"}
        by_hand = "hand_points" in has and (seated or "side" in has or "hand_call" in has)
        return CARDS if by_hand or ("total" in has and seated) else None
    if not ({"team1", "team2"} <= has or "seat" in has):
        return None
    scored = {"score1", "score2"} <= has or "scores" in has or {"points1", "points2"} <= has
    if "caller" in has and (scored or has & {"result", "tricks", "tricks1", "total"}):
        return HANDS
    if scored:
        return HANDS if has & {"hand", "points1"} else GAMES
    return None
