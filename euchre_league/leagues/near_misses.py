"""Finds new names that nearly match a known one, and asks about them in a form."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _

from euchre_league.base.text import alphabetical, match_form
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.roster import after_merges

NEW_PLAYER = "new"
MOST_SUGGESTIONS = 5
# One letter's difference is usually another person in a short name (Ana, Ava) or word (Jr, Sr).
SHORTEST_NAME_WITH_TYPO = 5
SHORTEST_WORD_WITH_TYPO = 3


@dataclass(frozen=True)
class NearMiss:
    """A known name that a typed name may have meant."""

    name: str
    player: Player | None  # None where the name is new too, and came earlier in the same list.


def unaccented(name: str) -> str:
    """Returns the name without case or accents, so that a search for "emile" finds Émile."""
    return alphabetical(match_form(name))[0]


def spelling(name: str) -> str:
    """Returns a key that ignores case, accents, punctuation and the order of words."""
    return " ".join(sorted(_words(name))) or match_form(name)


def near_misses(league: League, names: Sequence[str]) -> dict[str, list[NearMiss]]:
    """Maps each of these cleaned names that is new, but nearly known, to those it may have meant.

    Near is the same but for accents, punctuation, spaces, the order of words, or one letter.
    """
    known = PlayerName.objects.filter(league=league).select_related("player").order_by("pk")
    exact, listed = {each.match for each in known}, {match_form(name) for name in names}
    found: dict[str, list[NearMiss]] = {}
    by_spelling: dict[str, list[str]] = {}
    by_typo: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        if match_form(name) in exact:
            continue
        earlier = [each for key in _spellings(name) for each in by_spelling.get(key, ())[:1]]
        found[name] = [NearMiss(e, None) for e in earlier[:1] if match_form(e) != match_form(name)]
        for key in _spellings(name):
            by_spelling.setdefault(key, []).append(name)
        for key in _typos(name):
            by_typo.setdefault(key, []).append(name)
    # Maria and Marie in one list are two people, so a listed name is no typo's target.
    unlisted = [each for each in known if each.match not in listed]
    for index, keys, candidates in ((by_spelling, _spellings, known), (by_typo, _typos, unlisted)):
        for each in candidates if index else ():
            for name in {name for key in keys(each.name) for name in index.get(key, ())}:
                player = after_merges(each.player)
                if not player.forgotten and NearMiss(player.name, player) not in found[name]:
                    found[name].append(NearMiss(player.name, player))
    return {name: misses[:MOST_SUGGESTIONS] for name, misses in found.items() if misses}


def ask_about_near_misses(form: forms.BaseForm, league: League, names: Sequence[str]) -> list[str]:
    """Adds a question to a bound form for each near miss. Call it from the form's `clean`.

    Returns `names`, with the known name wherever the user chose one. An open question is an error.
    """
    meant: dict[str, str] = {}
    for name, misses in near_misses(league, names).items():
        # Named after the typed name, so that an answer can't slip to another when a list is edited.
        field = "meant-" + hashlib.sha256(name.encode()).hexdigest()[:12]
        answers = {f"is:{each.name}": each.name for each in misses}
        form.fields[field] = forms.ChoiceField(
            label=_("You typed “%(name)s”. Who is this?") % {"name": name},
            choices=[
                *answers.items(),
                (NEW_PLAYER, _("Someone else: add %(name)s") % {"name": name}),
            ],
            widget=forms.RadioSelect,
        )
        answer = form.data.get(form.add_prefix(field))
        if answer in answers:
            meant[name] = meant.get(answers[answer], answers[answer])
        elif answer != NEW_PLAYER:
            form.add_error(field, _("This is close to another name. Choose who you meant."))
    return [meant.get(name, name) for name in names]


def _words(name: str) -> list[str]:
    return re.sub(r"[-‐–_,.'\"()]", " ", unaccented(name)).split()


def _spellings(name: str) -> tuple[str, str]:
    return spelling(name), "".join(_words(name)) or match_form(name)


def _typos(name: str) -> Iterator[str]:
    """Yields the name whole and with each letter left out. Names one typo apart share a key."""
    words = _words(name)
    yield " ".join(words) or match_form(name)
    if len("".join(words)) < SHORTEST_NAME_WITH_TYPO:
        return
    for place, word in enumerate(words):
        if len(word) >= SHORTEST_WORD_WITH_TYPO and word.isalpha():
            for cut in range(len(word)):
                yield " ".join([*words[:place], word[:cut] + word[cut + 1 :], *words[place + 1 :]])
