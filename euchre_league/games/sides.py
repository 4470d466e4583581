"""A game's sides and hands, as pages show them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

import scoring
from euchre_league.games import stored
from euchre_league.games.models import Game, Status, seat_names
from euchre_league.games.results import ended_unplayed
from scoring.hands import MARCH
from scoring.trump import TRUMP_NAMES


@dataclass(frozen=True)
class Side:
    number: int
    names: list[str]
    # None where only the winner is known.
    score: int | None
    won: bool

    def __str__(self) -> str:
        return all_of(self.names)


def all_of(names: list[str]) -> str:
    """The names as one phrase: "Ana, Cy and Eve"."""
    *first, last = names
    if not first:
        return last
    return _("%(first)s and %(last)s") % {"first": ", ".join(first), "last": last}


def sides_of(game: Game) -> list[Side]:
    """The sides, each under the names of those who sit now, or who get a finished game's result."""
    rules, finished = stored.rules_of(game.variant, game.rules), game.status == Status.FINISHED
    names = seat_names(game.credited_players if finished else game.current_players)
    winner = None if ended_unplayed(game) else game.winner
    return [
        Side(side, [names[seat] for seat in rules.seats_of(side)], score, side == winner)
        for side, score in enumerate(game.scores or [None] * rules.sides)
    ]


def variant_title(game: Game) -> str:
    return _(scoring.VARIANTS[game.variant].title)


def hand_in_words(game: Game, line: scoring.Line) -> str:
    return scoring.tell(game.said.rules, line.hand, line.facts).say(game.names, _)


def details_in_words(game: Game, line: scoring.Line) -> list[str]:
    """What else is known of a hand."""
    facts, names, said = line.facts, game.names, []
    # Partners' march is told of them both, which would hide a wrong caller.
    partnered = len(game.scores) < len(names) and facts.alone is False
    if facts.maker is not None and facts.result == MARCH and partnered:
        said.append(_("%(maker)s called") % {"maker": names[facts.maker]})
    if line.dealer is not None:
        said.append(_("dealt by %(player)s") % {"player": names[line.dealer]})
    if facts.stuck:
        said.append(_("stuck dealer"))
    elif facts.round:
        said.append(pgettext("bidding", "round %(round)s") % {"round": facts.round})
    if facts.trump:
        said.append(_(TRUMP_NAMES[facts.trump]))
    if facts.bid is None and (line.hand.tricks is not None or line.hand.tricks_by_seat):
        taken = "–".join(map(str, line.hand.tricks_by_seat or [facts.tricks]))
        said.append(_("tricks: %(tricks)s") % {"tricks": taken})
    if facts.lone_defender is not None:
        said.append(_("%(player)s defends alone") % {"player": names[facts.lone_defender]})
    if line.hand.farmer:
        said.append(_("%(player)s is the farmer") % {"player": names[line.hand.farmer.seat]})
    return said
