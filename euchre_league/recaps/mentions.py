"""What is worth a mention: records, moves, streaks and firsts. Each names all who are level."""

from collections.abc import Iterable, Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.recaps import words
from euchre_league.recaps.history import GameHistory, NightHistory, on_typed_cards
from euchre_league.recaps.recap import Line, Mention
from euchre_league.standings import labels
from euchre_league.standings.selectors.view import InView
from scoring.stats.totals import Total

LEAST_STREAK = 3
# In a league's first games or nights, nearly everything would be a record.
LEAST_GAMES, LEAST_NIGHTS = 10, 3
FEATS = ("comeback", "margin")


def highest(sizes: Iterable[tuple[str, int]]) -> tuple[int, list[str]]:
    """The greatest size above zero, and the names that have it."""
    found = [(name, size) for name, size in sizes if size > 0]
    most = max((size for _name, size in found), default=0)
    return most, [name for name, size in found if size == most]


def moves(lines: Sequence[Line]) -> list[Mention]:
    """Who reached first place, and who else climbed furthest."""
    found = []
    if new := [line.name for line in lines if line.rank == 1 and line.movement]:
        shared = sum(line.rank == 1 for line in lines) > len(new)
        found.append(
            Mention(_("Now sharing first place") if shared else _("New in first place"), new)
        )
    most, names = highest((line.name, line.movement or 0) for line in lines)
    if names and names != new:
        found.append(Mention(_("Biggest climb"), names, words.moved(most)))
    return found


def most_loners(made: Iterable[tuple[str, int]]) -> list[Mention]:
    most, names = highest(made)
    return (
        [Mention(str(labels.RECORDS["lone_marches"]), names, words.loners(most))] if names else []
    )


def first_loners(past: GameHistory, players: set[int], night: int | None = None) -> list[Mention]:
    """Those of the players who had played before with no lone march, as far as cards show."""
    if not players:
        return []
    made, on_cards = on_typed_cards(past.view, players, past.day, night)
    without, in_games = past.without_lone_march(players - made)
    names = _names(past.view, without & (on_cards | in_games))
    title = ngettext("First loner made", "First loners made", len(names))
    return [Mention(title, names)] if names else []


def wins_in_a_row(past: GameHistory) -> list[Mention]:
    most, holders = _holders(past.streaks())
    if most < LEAST_STREAK:
        return []
    record = past.has_games_before(LEAST_GAMES) and past.is_longest_streak(most, holders)
    title = _record(labels.RECORDS["winning_streak"]) if record else _("On a winning streak")
    detail = _("%(games)s in a row") % {"games": words.count_of_games(most)}
    return [Mention(title, _names(past.view, holders), detail)]


def nights_in_a_row(past: NightHistory, winners: set[int]) -> list[Mention]:
    most, holders = _holders(past.wins_in_a_row(winners))
    detail = _("%(nights)s in a row") % {"nights": words.count_of_nights(most)}
    return [Mention(_("Won again"), _names(past.view, holders), detail)] if most > 1 else []


def record_night(past: NightHistory, points: float, names: list[str]) -> list[Mention]:
    if not past.is_best_score(points, LEAST_NIGHTS):
        return []
    return [Mention(_record(_("Best night")), names, words.points(points))]


def record_games(past: GameHistory) -> list[Mention]:
    """The records set in one game. Points are never compared across variants."""
    won = [each for each in past.own if each.counters.get("wins")]
    variants = sorted({each.variant for each in won})
    found = []
    for variant in variants:
        for name in FEATS:
            sizes = [(it, it.summary.feats.get(name, 0)) for it in won if it.variant == variant]
            most = max(size for _played, size in sizes)
            if most and _is_record(past, variant, name, most):
                holders = {each.player for each, size in sizes if size == most}
                detail = feat(name, most)
                if variant != past.view.league.usual_variant:
                    detail = f"{detail}, {labels.variant_title(variant)}"
                title = _record(labels.RECORDS[name])
                found.append(Mention(title, _names(past.view, holders), detail))
    return found


def feat(name: str, size: int) -> str:
    said = _("won from %(points)s behind") if name == "comeback" else _("won by %(points)s")
    return said % {"points": words.points(size)}


def _is_record(past: GameHistory, variant: str, name: str, size: int) -> bool:
    """Whether it beats an earlier one. The first that any card shows is no record."""
    seen = False

    def as_good(total: Total) -> bool:
        nonlocal seen
        seen |= name in total.feats
        return name in total.feats and total.feats[name][0] >= size

    unmatched = not past.any_before(variant, as_good)
    return unmatched and seen and past.has_games_before(LEAST_GAMES, variant)


def _record(name: object) -> str:
    return _("%(record)s, a league record") % {"record": name}


def _holders(sizes: Mapping[int, int]) -> tuple[int, set[int]]:
    most = max(sizes.values(), default=0)
    return most, {who for who, size in sizes.items() if size == most}


def _names(view: InView, players: set[int]) -> list[str]:
    return [player.name for who, player in view.roster.items() if who in players]
