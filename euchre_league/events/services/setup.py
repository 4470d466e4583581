"""Making a night, changing its settings, and deleting it."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Model
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem, invalid, rules_in_words
from euchre_league.base.text import clean_name
from euchre_league.events.models import Night
from euchre_league.events.selectors import find_night
from euchre_league.events.services.confirmations import mark_unconfirmed
from euchre_league.events.services.dates import follow_new_day
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.events.table_rules import rules_that_fit, usual_rules_that_fit
from euchre_league.games.models import Game
from euchre_league.games.services import touch_games
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import revoke_keys
from euchre_league.leagues.models import League
from euchre_league.leagues.revisions import lock_league, raise_revision
from scoring.purse import read_purse

USUAL_HANDS = 8
SETTINGS = (
    "name",
    "day",
    "variant",
    "rules",
    "round_count",
    "movement",
    "bye_rule",
    "bye_points",
    "round_byes",
    "three_handed",
    "three_handed_factor",
    "confirm_scores",
    "round_minutes",
    "top_places",
    "counts",
    "self_check_in",
    "purse",
)
# Started games store these settings, so they can no longer change.
FIXED_ONCE_STARTED = ("variant", "rules")


def usual_night(league: League) -> Night:
    """Return an unsaved night for today: like the last one, or the league's game in 8 hands."""
    if last := league.nights.first():
        night = Night(league=league, **{name: getattr(last, name) for name in SETTINGS})
    else:
        usual = usual_rules_that_fit(league)
        if not usual.ending.hands:
            usual = with_hands(usual, USUAL_HANDS)
        rules = usual.as_dict()
        night = Night(league=league, variant=usual.variant.name, rules=rules)
    night.name, night.day, night.counts = _("Euchre night"), league.day_of(timezone.now()), True
    return night


@transaction.atomic
def create_night(
    league: League, settings: Mapping[str, Any], actor: Actor, uuid: UUID | None = None
) -> tuple[Night, bool]:
    """Create a night, and say whether it is new: a request with a `uuid` may come again."""
    league = lock_league(league.pk)
    if uuid and (known := league.nights.filter(uuid=uuid).first()):
        return known, False
    night = usual_night(league)
    night.uuid = uuid or uuid4()
    apply_settings(night, settings)
    night.save()
    log.note(league, actor, "night_created", night=night.pk)
    return night, True


def change_settings(night: Night, settings: Mapping[str, Any], actor: Actor) -> Night:
    def work(locked: LockedNight) -> None:
        night = locked.night
        before = {name: getattr(night, name) for name in SETTINGS}
        apply_settings(night, settings)
        changed = [name for name in SETTINGS if getattr(night, name) != before[name]]
        _check_after_start(night, changed)
        if "day" in changed:
            follow_new_day(night)
        if "counts" in changed:
            games = Game.objects.filter(night_table__round__night=night)
            touch_games(night.league_id, games, counts=night.counts)
        if "confirm_scores" in changed:
            mark_unconfirmed(night)
        if changed:
            log.note(night.league, actor, "night_changed", night=night.pk, settings=changed)

    return change(night, work)


@transaction.atomic
def delete_night(night: Night, actor: Actor) -> None:
    """Delete a night. Its games go to the league's deleted games, and can be restored."""
    league, now = lock_league(night.league_id), timezone.now()
    night = find_night(league, night.pk)
    games = Game.objects.filter(night_table__round__night=night)
    # A game that is restored has no table left at which to confirm it.
    touch_games(league.pk, games, deleted_at=Coalesce("deleted_at", now), unconfirmed=False)
    revoke_keys(league.keys.filter(scope__startswith=night.scope))
    log.note(league, actor, "night_deleted", night=night.pk)
    if night.finished:
        raise_revision(league.pk)
    night.delete()


def apply_settings(night: Night, settings: Mapping[str, Any]) -> None:
    """Set and check a night's settings, without saving.

    `rules` replaces all the options. Another variant keeps only a limit of hands.
    """
    if settings.get("variant", night.variant) != night.variant:
        rules, hands = rules_that_fit(settings["variant"], {}), night.rules["hands"]
        night.rules = (with_hands(rules, hands) if hands else rules).as_dict()
    for name in SETTINGS:
        setattr(night, name, settings.get(name, getattr(night, name)))
    night.name = clean_name(night.name)
    night.rules = rules_that_fit(night.variant, night.rules).as_dict()
    if night.purse is not None:
        with rules_in_words():
            read_purse(night.purse)
    check_fields(night)


def with_hands(rules: scoring.Rules, hands: int) -> scoring.Rules:
    """Return these rules for a set number of hands. A score that counts down keeps its start."""
    target = rules.as_dict()["target"] if rules.low_wins else None
    return scoring.rules_for(
        rules.variant.name, rules.changed() | {"hands": hands, "target": target}
    )


def check_fields(row: Model) -> None:
    """Refuses, by its name, the first setting that is outside its model's limits."""
    try:
        row.clean_fields(exclude=["league"])
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise invalid(field, messages[0]) from None


def _check_after_start(night: Night, changed: list[str]) -> None:
    for name in FIXED_ONCE_STARTED:
        if night.current_round and name in changed:
            detail = _("The rules can't change once a round has started.")
            raise Problem(409, "night_started", detail, field=name)
    if night.round_count < night.current_round:
        detail = _("Round %(round)s has already started.") % {"round": night.current_round}
        raise invalid("round_count", detail)
