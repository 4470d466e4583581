"""Finds a member by what they type of their name."""

import re
from collections import defaultdict
from difflib import get_close_matches

from euchre_league.base.text import alphabetical, match_form
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.roster import after_merges, roster_of

# Letters that Unicode doesn't take apart, as people type them on a plain keyboard.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "'": ""})
MOST_WORDS = 4
SHORTEST_START = 3
ALIKE = 0.72


def search(league: League, typed: str) -> tuple[list[Player], bool]:
    """Return the players whom this may mean, and whether they are only near it.

    A name that a player had before finds them too. Nothing typed finds everyone.
    """
    players = [each for each in roster_of(league) if not each.forgotten]
    if not (wanted := _words(typed)[:MOST_WORDS]):
        written = match_form(typed)
        return [each for each in players if written in match_form(each.name)], False
    known = _words_by_player(league)
    found = [each for each in players if all(w in "".join(known[each.pk]) for w in wanted)]
    if found:
        # "An" is more likely Ana than Dan.
        return sorted(found, key=lambda each: -_starts(wanted, known[each.pk])), False
    near = _near(wanted, {word for words in known.values() for word in words})
    found = [each for each in players if near.intersection(known[each.pk])]
    return sorted(found, key=lambda each: -len(near.intersection(known[each.pk]))), True


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", alphabetical(match_form(name))[0].translate(_PLAIN))


def _words_by_player(league: League) -> dict[int, list[str]]:
    words: dict[int, list[str]] = defaultdict(list)
    for each in PlayerName.objects.filter(league=league).select_related("player"):
        # The space keeps a search from running from one of a player's names into the next.
        words[after_merges(each.player).pk] += [*_words(each.name), " "]
    return words


def _starts(wanted: list[str], words: list[str]) -> int:
    return sum(any(word.startswith(each) for word in words) for each in wanted)


def _near(wanted: list[str], words: set[str]) -> set[str]:
    """The words that are a slip away from a typed one, or that start it or go on from it."""
    near = {word for each in wanted for word in get_close_matches(each, words, 5, ALIKE)}
    for each in wanted:
        near.update(
            word
            for word in words
            if min(len(word), len(each)) >= SHORTEST_START
            and (each.startswith(word) or word.startswith(each))
        )
    return near
