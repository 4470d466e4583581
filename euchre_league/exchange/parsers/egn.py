"""Games in Euchre Game Notation (.egn), alone, in a list, or in a match (.emn)."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.egn_deals import PlayedDeal, read_deal
from euchre_league.exchange.parsers.egn_fields import Object, get, malformed, texts
from euchre_league.exchange.parsers.results import (
    Deal,
    Draft,
    ParseResult,
    Place,
    RowError,
    UnreadableError,
)
from euchre_league.exchange.parsers.table_sizes import rules_at
from scoring import RuleError, Rules, rules_for
from scoring.game import MOST_HANDS
from scoring.hands import MADE, PASSED, Points
from scoring.phrases import gettext_noop
from scoring.validate import judge

TOKENS_FOR_A_POINT = 4
# The ruleset's fields that are options of ours.
_OPTIONS = {
    "canadian": "canadian_loner",
    "loner_march_score": "lone_march_points",
    "loner_euchred_score": "euchred_loner_points",
}


def drafts(content: str, reading: ParseResult) -> Iterator[Draft]:
    """A game's sheet is its place in the file; a hand's row is the number of its deal."""
    games = _games(content)
    for number, (game, match) in enumerate(games, 1):
        place = Place(str(number) if len(games) > 1 else "", 1)
        try:
            yield _draft(_game_of_match(game, match) if match else game, place, reading)
        except RowError as error:
            reading.problems.append(error.at(place))


def _games(content: str) -> list[tuple[Object, Object | None]]:
    """Each game, with the match that it is part of."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(
            "unsupported_file",
            gettext_noop("This JSON file is damaged or cut short, near line %(line)s."),
            line=getattr(error, "lineno", 1),
        ) from error
    games: list[tuple[Object, Object | None]] = []
    for each in document if isinstance(document, list) else [document]:
        if isinstance(each, dict) and {"metadata", "deals"} <= set(each):
            games.append((each, None))
        elif isinstance(each, dict) and "metadata" in each and isinstance(each.get("games"), list):
            games += [(game, each) for game in sorted(each["games"], key=_index_in_match)]
        else:
            raise UnreadableError(
                "unsupported_file",
                gettext_noop(
                    "This JSON file is neither Euchre Game Notation nor a league's export."
                ),
            )
    return games


def _index_in_match(game: object) -> int:
    index = game.get("gameIndex") if isinstance(game, dict) else None
    return index if isinstance(index, int) else 0


def _game_of_match(entry: Object, match: Object) -> Object:
    """A match seats its games by its own players' ids, and dates those that have no date."""
    game, about = get(entry, "gameData", dict), get(match, "metadata", dict)
    metadata = {"date": about.get("date")} | get(game, "metadata", dict, {})
    if seated := entry.get("playersOverride") or entry.get("players"):
        roster = {get(player, "id", str): player for player in get(about, "players", list)}
        metadata["players"] = [roster.get(each) for each in texts(seated, "players")]
    return game | {"metadata": metadata}


def _draft(game: Object, place: Place, reading: ParseResult) -> Draft:
    about, deals = get(game, "metadata", dict), get(game, "deals", list)
    named = (p.get("name") if isinstance(p, dict) else p for p in get(about, "players", list))
    players = tuple(map(cells.name, texts(list(named), "players")))
    ruleset = get(about, "ruleset", dict, {})
    if len(deals) > MOST_HANDS:
        raise malformed("deals")
    if get(ruleset, "num_players", int, len(players)) != len(players):
        raise malformed("num_players")
    rules, unsupported = _rules(ruleset, len(players))
    cells.check_players(players)
    draft = Draft(place, players, rules.sides, get(about, "date", str, ""))
    draft.variant = rules.variant.name
    draft.start = _scores(about, "initialScore", rules.sides)
    draft.final = _scores(about, "finalScore", rules.sides)
    read = _deals(deals, ruleset, rules, place, reading)
    if not ruleset.get("fast_break"):
        read = [deal and deal._replace(is_fast_break=False) for deal in read]
    draft.options = rules.as_dict() | _length(ruleset, read)
    played = [deal for deal in read if deal]
    if unsupported:
        _keep_final(draft, reading, unsupported)
    elif len(played) < len(read):
        _keep_final(draft, reading)
    elif field := _field_that_changes_points(played, ruleset, rules):
        draft.final = draft.final or _final_under(ruleset, played, rules, draft.start)
        _keep_final(draft, reading, field)
    else:
        # Our rules end a game at its last scored hand, so passed deals after that can't be kept.
        if len(played) == ruleset.get("num_deals"):
            while played and played[-1].hand.kind == PASSED:
                played.pop()
        draft.deals = [Deal(number, deal.hand) for number, deal in enumerate(played, 1)]
    return draft


def _rules(ruleset: Object, seats: int) -> tuple[Rules, str]:
    """Our rules for the ruleset, and the name of a field whose value they can't take, if any."""
    turn_up = [each for each in rules_at(seats).values() if "upcard" in each.fields]
    fitting = [each.variant.name for each in turn_up if each.variant.guessable]
    if not fitting:
        raise RowError(
            "bad_players",
            gettext_noop("This game has %(count)s players, and no rules here are for that many."),
            count=seats,
        )
    offered, unsupported = rules_for(fitting[0]).as_dict(), ""
    options: Object = {"stick_the_dealer": get(ruleset, "std", bool, True)}
    wanted = {name: (ours, ruleset[name]) for name, ours in _OPTIONS.items() if name in ruleset}
    if ruleset.get("defend_alone"):
        wanted["defend_alone"] = "defend_alone", "against_loner"
    if ruleset.get("allow_no_trump"):
        wanted["allow_no_trump"] = "no_trump", "high"
    if ruleset.get("joker"):
        wanted["joker"] = "benny", True
    if ruleset.get("go_under"):
        wanted["go_under"] = "farmers_hand", "swap"
    for name, (ours, value) in wanted.items():
        if ours in offered:
            try:
                rules_for(fitting[0], {ours: value})
            except RuleError:
                unsupported = name
            else:
                options[ours] = value
    return rules_for(fitting[0], options), unsupported


def _length(ruleset: Object, deals: Sequence[PlayedDeal | None]) -> Object:
    """`num_deals` counts every deal, and our `hands` only those that score."""
    most = get(ruleset, "num_deals", int, 0)
    scoreless = sum(deal.hand.kind == PASSED or deal.is_fast_break for deal in deals[:most] if deal)
    target = get(ruleset, "winning_score", int, 0 if most else 10)
    return {"target": target or None, "hands": most - scoreless or None}


def _scores(about: Object, name: str, sides: int) -> Points | None:
    scores = tuple(cells.number(str(each)) for each in get(about, name, list, []))
    if None in scores or (any(scores) and len(scores) != sides):
        raise malformed(name)
    return tuple(each or 0 for each in scores) if any(scores) else None


def _deals(
    deals: list[object], ruleset: Object, rules: Rules, place: Place, reading: ParseResult
) -> list[PlayedDeal | None]:
    """Each deal, or None where it can't be worked out."""
    read: list[PlayedDeal | None] = []
    for number, deal in enumerate(deals, 1):
        try:
            read.append(played := read_deal(deal, ruleset, rules))
        except RowError as error:
            reading.problems.append(error.at(place._replace(row=number), left_out=False))
            read.append(None)
        else:
            if played.lost_trump:
                said = gettext_noop(
                    "A no trump that the ruleset doesn't allow is kept without a trump."
                )
                reading.note(said)
    return read


def _field_that_changes_points(deals: Sequence[PlayedDeal], ruleset: Object, rules: Rules) -> str:
    if any(deal.is_fast_break for deal in deals):
        return "fast_break"
    possible = _tokens(deals, rules, or_unknown=True)
    if ruleset.get("four_trick_tokens") and max(possible.values(), default=0) >= TOKENS_FOR_A_POINT:
        return "four_trick_tokens"
    return ""


def _tokens(deals: Sequence[PlayedDeal], rules: Rules, or_unknown: bool) -> Counter[int]:
    """For each side, its calls that took four tricks with a partner, or that may have."""
    return Counter(
        rules.side_of(hand.maker or 0)
        for hand in (deal.hand for deal in deals)
        if not hand.alone and (hand.tricks == 4 or (or_unknown and hand.result == MADE))
    )


def _final_under(
    ruleset: Object, deals: Sequence[PlayedDeal], rules: Rules, start: Points | None
) -> Points | None:
    """The score that the deals come to under `fast_break` and `four_trick_tokens`, if certain."""
    sides = range(rules.sides)
    rows = [start or (0,) * len(sides)]
    try:
        rows += [judge(rules, d.hand, d.hand.dealer).points for d in deals if not d.is_fast_break]
    except RuleError:
        return None
    if ruleset.get("four_trick_tokens"):
        least, most = (
            tuple(_tokens(deals, rules, or_unknown)[side] // TOKENS_FOR_A_POINT for side in sides)
            for or_unknown in (False, True)
        )
        if least != most:
            return None
        rows.append(least)
    return tuple(map(sum, zip(*rows, strict=True)))


def _keep_final(draft: Draft, reading: ParseResult, field: str = "") -> None:
    """Keep a game whose hands can't be scored as only its final score, and say why."""
    if field:
        cause = gettext_noop("The rule “%(name)s” changes the points in a way that ours can't.")
        reading.report(draft.place, "unsupported_rule", cause, name=field)
    if draft.final is None:
        raise RowError(
            "no_score", gettext_noop("This game's hands don't give its score, and it states none.")
        )
    reading.report(draft.place, "final_only", gettext_noop("Only the final score is kept."))
