"""A league as its organiser works on it, by its pages and its API."""

import html

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.html import strip_tags

from euchre_league.leagues.roster import find_players
from tests.support.making import Club


def words(response):
    """What a person reads on a page."""
    return " ".join(html.unescape(strip_tags(response.content.decode())).split())


class Desk(Club):
    @cached_property
    def phone(self):
        return self.browser()

    def url(self, page, *more):
        return reverse(f"organiser:{page}", args=[self.slug, *more])

    def read(self, page, /, *more, **query):
        response = self.phone.get(self.url(page, *more), query, follow=True)
        assert response.status_code == 200
        return words(response)

    def submit(self, page, *more, **fields):
        """The words of the page that the form leads to."""
        return words(self.phone.post(self.url(page, *more), fields, follow=True))

    def call(self, method, path="", body=None):
        return self.organiser.call(method, self.path + path, body)

    def refusal(self, method, path="", body=None):
        problem = self.organiser.refusal(method, self.path + path, body)
        return problem["status"], problem["code"], problem.get("field")

    def player(self, name):
        return find_players(self.league, [name])[name]

    def log(self):
        return [line["text"] for line in self.call("GET", "log/")["results"]]
