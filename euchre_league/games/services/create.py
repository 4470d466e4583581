"""Storing new games: one just begun, one sent whole, or many from a file."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem, rules_in_words
from euchre_league.base.text import match_form
from euchre_league.games import stored
from euchre_league.games.models import Action, Change, Game, Seat, Status
from euchre_league.games.selectors import find_game
from euchre_league.games.services import dates, receipts, seats
from euchre_league.games.services.changes import line_for, rescored
from euchre_league.games.services.dates import check_played_at
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import key_for
from euchre_league.leagues.models import Key, League, Role
from euchre_league.leagues.revisions import lock_league, raise_revision
from euchre_league.leagues.roster import Who, find_or_add_players

# The digest of a game that came in a file of waiting hands, which its phone may yet send.
FROM_A_PHONES_FILE = "waiting hands"


@dataclass(frozen=True)
class NewGame:
    """A game to store, with its players by name or id."""

    said: scoring.Game
    players: Sequence[Who]
    played_at: datetime | None = None
    uuid: UUID | None = None
    hand_ids: Sequence[UUID | None] = ()
    abandoned: bool = False
    source: str = ""
    counts: bool = True
    unconfirmed: bool = False
    # None leaves it to the time: see `dates.stands_for_a_day`.
    day_only: bool | None = None
    # Only a quick game has its own.
    time_zone: str = ""
    # An export opens whole, even with a finished game that is dated in the future.
    from_export: bool = False
    # One for each of `said.substitutions`.
    substitutes: Sequence[Who] = ()


@dataclass(frozen=True)
class Draft:
    """A game that has been checked and scored, and is not yet stored."""

    new: NewGame
    game: Game


def start_game(league: League | None, new: NewGame, actor: Actor) -> tuple[Game, bool]:
    """Store a game. Returns it, and whether it is new, as a request with a `uuid` may repeat."""
    return store_once(league, draft_game(league, new), actor)


def store_once(league: League | None, draft: Draft, actor: Actor) -> tuple[Game, bool]:
    try:
        return store_games(league, [draft], actor)[0], True
    except IntegrityError:
        known = find_game(draft.game.uuid)
        if known is None:
            raise receipts.id_taken() from None
        if not _same_request(known, league, draft):
            detail = _("Another game already has this id.")
            raise Problem(409, "conflict", detail, field="id") from None
        return known, False


def draft_game(league: League | None, new: NewGame) -> Draft:
    """Check and score a new game, before any lock is taken."""
    seats.check_seats(new.said.rules, new.players)
    seats.check_substitutes(new.said, new.substitutes)
    played_at = new.played_at or timezone.now()
    check_played_at(played_at)
    day_only = new.day_only
    if day_only is None:
        day_only = bool(league and new.played_at and dates.stands_for_a_day(league, played_at))
    game = Game(
        uuid=new.uuid or uuid4(),
        league=league,
        played_at=played_at,
        day_only=day_only,
        time_zone=new.time_zone,
        variant=new.said.rules.variant.name,
        rules=new.said.rules.as_dict(),
        hands=[
            stored.entry_of(hand_id or uuid4(), hand)
            for hand, hand_id in zip_longest(new.said.hands, new.hand_ids)
        ],
        source=new.source,
        counts=new.counts,
        unconfirmed=new.unconfirmed,
        digest=_digest(league, new, new.said.rules.as_dict()) if new.uuid else "",
    )
    with rules_in_words(lambda: seats.names_of(league, new.players)):
        game = rescored(game, new.said, abandoned=new.abandoned)
    if not new.from_export:
        dates.check_not_ahead(game)
    return Draft(new, game)


@transaction.atomic
def store_games(league: League | None, drafts: Sequence[Draft], actor: Actor) -> list[Game]:
    """Store all of the drafts or none. The league is locked meanwhile, so keep a batch small."""
    games = [draft.game for draft in drafts]
    if league:
        lock_league(league.pk)
        if finished := [game for game in games if game.status == Status.FINISHED]:
            revision = raise_revision(league.pk)
            for game in finished:
                game.revision = revision
    rows = _seats_for(league, drafts)
    Game.objects.bulk_create(games)
    Seat.objects.bulk_create(rows)
    Change.objects.bulk_create(line for draft in drafts for line in _first_changes(draft, actor))
    return games


def game_key(game: Game, role: Role, through: Key | None = None) -> Key:
    """The key that lets others watch or score this one game, until `through` is revoked."""
    return key_for(game.league, role, str(game.uuid), game.get_absolute_url(), through=through)


def _seats_for(league: League | None, drafts: Sequence[Draft]) -> list[Seat]:
    """The games' unsaved seats. A league's players are all looked up at once."""
    if league is None:
        return [
            row
            for draft in drafts
            for row in seats.seats_for(
                draft.game,
                *seats.find_seated_players(None, draft.new.players, draft.new.substitutes),
            )
        ]
    wanted = [who for draft in drafts for who in draft.new.players]
    wanted += [who for draft in drafts for who in draft.new.substitutes]
    found = dict(zip(wanted, find_or_add_players(league, wanted), strict=True))
    return [
        row
        for draft in drafts
        for row in seats.seats_for(
            draft.game,
            [found[who] for who in draft.new.players],
            [found[who] for who in draft.new.substitutes],
        )
    ]


def _first_changes(draft: Draft, actor: Actor) -> list[Change]:
    game = draft.game
    return [
        line_for(game, actor, Action.STARTED),
        *(
            line_for(game, actor, Action.RECEIVED, hand_id=hand_id, after=entry)
            for hand_id, entry in zip(draft.new.hand_ids, game.hands, strict=False)
            if hand_id
        ),
    ]


def _same_request(known: Game, league: League | None, draft: Draft) -> bool:
    if known.digest == FROM_A_PHONES_FILE:
        return known.league == league
    # A game's digest is of its stored rules, which lack any option that a later release added.
    same_rules = known.said.rules == draft.new.said.rules
    return same_rules and known.digest == _digest(league, draft.new, known.rules)


def _digest(league: League | None, new: NewGame, rules: stored.Json) -> str:
    players = [match_form(who) if isinstance(who, str) else who for who in new.players]
    options = [
        (name, json.dumps(value, sort_keys=True) if isinstance(value, list) else value)
        for name, value in sorted(rules.items())
    ]
    request = (
        (league and league.pk, players, new.played_at and new.played_at.timestamp()),
        (new.said.rules.variant.name, options, stored.terms_of(new.said)),
        [hand.as_dict() for hand in new.said.hands],
        *new.substitutes,
    )
    return hashlib.sha256(repr(request).encode()).hexdigest()[:32]
