"""The reads of results that travel, which both `growth` measures time."""

from benchmarks.phone import Phone
from benchmarks.speed.bench import League


def pages_of_a_league(slug: str, season: object) -> dict[str, str]:
    home = f"/l/{slug}/"
    return {
        "the list of results": f"{home}results/",
        "the feed": f"{home}feed.atom",
        "the embed": f"{home}embed/",
        "the league's picture": f"{home}preview.png",
    } | pages_of_a_recap("a season", f"{home}seasons/{season}/", "recap/")


def pages_of_a_day(slug: str, day: object) -> dict[str, str]:
    return pages_of_a_recap("a day", f"/l/{slug}/days/{day}/", "")


def pages_of_a_night(slug: str, night: object, title: str = "a night") -> dict[str, str]:
    return pages_of_a_recap(title, f"/l/{slug}/nights/{night}/", "recap/")


def pages_of_a_recap(title: str, start: str, recap: str) -> dict[str, str]:
    return {
        f"{title}'s recap": f"{start}{recap}",
        f"{title}'s print": f"{start}{recap}print/",
        f"{title}'s picture": f"{start}preview.png",
    }


class Follower:
    """A program that keeps up with a league through `changes/`. It starts by reading them all."""

    def __init__(self, league: League) -> None:
        self.path, self.query = league.path("changes/"), ""
        self.catch_up(league.phone())

    def catch_up(self, phone: Phone) -> float:
        """Read what has changed since the last call, and return the seconds that it took."""
        seconds, more = 0.0, True
        while more:
            answer = phone.call("GET", self.path + self.query)
            self.query, more = f"?since={answer.json['cursor']}", answer.json["more"]
            seconds += answer.seconds
        return seconds
