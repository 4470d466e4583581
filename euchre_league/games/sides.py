"""A game's sides and hands, as pages show them."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

import scoring
from euchre_league.games import stored
from euchre_league.games.models import Game, Status, seat_names, unnamed
from euchre_league.games.results import ended_unplayed
from scoring.hands import ADJUSTMENT, JOKER, MARCH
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


def side_names(rules: scoring.Rules, names: list[str]) -> list[str]:
    """Each side as one phrase, from the names in seat order."""
    return [all_of([names[seat] for seat in rules.seats_of(side)]) for side in range(rules.sides)]


def sides_of(game: Game) -> list[Side]:
    """The sides, each under the names of those who sit now, or who get a finished game's result."""
    rules, finished = stored.rules_of(game.variant, game.rules), game.status == Status.FINISHED
    names = seat_names(game.credited_players if finished else game.current_players)
    winner = None if ended_unplayed(game) else game.winner
    return [
        Side(side, [names[seat] for seat in rules.seats_of(side)], score, side == winner)
        for side, score in enumerate(game.scores or [None] * rules.sides)
    ]


class SubstitutionLine(NamedTuple):
    seat: int
    number: int
    words: str


def substitutions_in_words(game: Game) -> list[SubstitutionLine]:
    sentence = _("%(new)s came in for %(old)s at hand %(number)s.")
    return [
        SubstitutionLine(
            seat,
            number,
            sentence
            % {
                "new": player.name or unnamed(seat),
                "old": game.names_at(number - 1)[seat],
                "number": number,
            },
        )
        for seat, player, number in game.substitutions
    ]


def variant_title(game: Game) -> str:
    return _(scoring.VARIANTS[game.variant].title)


def why_won(game: Game) -> str:
    """Why the winner won, where that isn't simply the higher score. Otherwise it is empty."""
    why = game.sheet.why if game.status == Status.FINISHED else None
    return why.say(seat_names(game.credited_players), _) if why else ""


def hand_in_words(game: Game, line: scoring.Line, names: list[str] | None = None) -> str:
    """What happened in a hand. The names are those of the players who sat for it, unless given."""
    phrase = scoring.tell(game.said.rules, line.hand, line.facts)
    return phrase.say(names or game.names_at(line.number), _)


def details_in_words(game: Game, line: scoring.Line, names: list[str] | None = None) -> list[str]:
    """What is known of a hand besides what `hand_in_words` says."""
    facts, names, said = line.facts, names or game.names_at(line.number), []
    if line.hand.kind == ADJUSTMENT:
        return []
    # A march is told of the whole side, which would hide a wrong caller.
    partnered = len(facts.maker_seats) > 1 and facts.alone is False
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
    if line.hand.upcard == JOKER:
        said.append(_("joker turned up"))
    if by_side := line.hand.tricks_by_side or line.hand.tricks_by_seat:
        taken = "–".join("×" if count is None else str(count) for count in by_side)
        said.append(_("tricks: %(tricks)s") % {"tricks": taken})
        if out := [names[seat] for seat, count in enumerate(by_side) if count is None]:
            said.append(_("dropped out: %(players)s") % {"players": all_of(out)})
    elif facts.bid is None and line.hand.tricks is not None:
        said.append(_("tricks: %(tricks)s") % {"tricks": facts.tricks})
    if facts.lone_defender is not None:
        said.append(_("%(player)s defends alone") % {"player": names[facts.lone_defender]})
    if line.hand.farmer:
        said.append(_("%(player)s is the farmer") % {"player": names[line.hand.farmer.seat]})
    return said
