"""`{% load nights %}`."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from django import template
from django.utils.html import format_html

from euchre_league.base.figures import UNKNOWN
from euchre_league.events.describe import length_in_words, points_text
from euchre_league.events.entries import Entry, name_with_member
from euchre_league.events.models import Attendee, Night
from euchre_league.leagues.models import Player

register = template.Library()
register.filter(length_in_words)
T = TypeVar("T")


@register.filter
def points(value: float | None) -> str:
    return UNKNOWN if value is None else points_text(float(value))


@register.filter
def signed_points(value: float) -> str:
    return f"+{points(value)}" if value > 0 else points(value)


@register.simple_tag
def name_of(player: Player, entry: Entry) -> str:
    """A player's name, with the member whom they play for."""
    return name_with_member(player, entry.plays_for)


@register.filter
def ids(players: Iterable[Player]) -> str:
    return ",".join(str(each.pk) for each in players)


@register.filter
def value_for(values: Mapping[int, T], key: int) -> T | None:
    return values.get(key)


@register.filter
def names(people: Iterable[Attendee | Player], between: str = " & ") -> str:
    return between.join(each.name for each in people)


@register.filter
def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@register.filter
def in_pages(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Split items evenly into as few pages as hold them."""
    pages = -(-len(items) // most)
    size = -(-len(items) // pages) if items else 1
    return [items[at : at + size] for at in range(0, len(items), size)]


@register.simple_tag
def at(night: Night, page: str, *more: object) -> str:
    """The address of one of a night's pages."""
    return night.url(page, *more)


@register.simple_tag
def only_if(night: Night, *, finished: bool) -> str:
    """Return attributes that show an element only before, or only after, the night ends."""
    hidden = "" if night.finished == finished else " hidden"
    return format_html('data-if-finished="{}"{}', int(finished), hidden)


@register.simple_tag
def server_time() -> str:
    return f"{time.time():.3f}"
