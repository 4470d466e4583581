"""Importing a file to its end, and looking at what the league then has."""

from tests.support.sheets import upload


def imported(club, run_background, content, **fields):
    """The import as the API shows it once the background work is done."""
    answer = upload(club, content, **fields)
    assert answer.status_code == 201, answer.content
    run_background()
    return club.organiser.call("GET", f"{club.path}imports/{answer.json()['id']}/")


def line_of(day, players, scores):
    """A game in one line that doesn't depend on the order of its sides or of their players."""
    sides = (sorted(players[side :: len(scores)]) for side in range(len(scores)))
    said = (f"{' & '.join(names)} {score}" for names, score in zip(sides, scores, strict=True))
    return f"{day} {', '.join(sorted(said))}"


def lines(club):
    """The league's games that are not deleted, in their order of play."""
    games = club.league.games.filter(deleted_at=None).order_by("played_at", "id")
    return [line_of(club.league.day_of(each.played_at), each.names, each.scores) for each in games]
