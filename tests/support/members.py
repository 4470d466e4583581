"""A member's phone, which holds no key."""

import html
import re

from django.test import Client


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


class Member:
    def __init__(self, club, browser=None):
        self.club, self.browser = club, browser or Client()
        self.front = f"/l/{club.slug}/"

    def open(self, path=""):
        self.club.catch_up()
        answer = self.browser.get(path if path[:1] == "/" else self.front + path)
        assert answer.status_code == 200
        return answer.text

    def press(self, button, name):
        who = self.club.league.players.get(name=name).pk
        return self.browser.post(f"{self.front}{button}/", {"player": who})

    def i_am(self, *names):
        for name in names:
            assert self.press("this-is-me", name).status_code == 303
        return self

    def parts(self, css):
        found = re.findall(rf'<section class="card[^"]*\b{css}\b.*?</section>', self.open(), re.S)
        return [text_of(each) for each in found]

    def cards(self):
        return self.parts("my-card")

    def names(self):
        return [each.split(" Your")[0] for each in self.cards()]

    def find(self, typed):
        page = self.browser.get(f"{self.front}find/", {"name": typed}).text
        return [html.unescape(each) for each in re.findall(r"<b>(.*?)</b> <span>", page)]

    def home(self):
        return text_of(re.search(r'"your-leagues">(.*?)</section>', self.open("/"), re.S)[1])
