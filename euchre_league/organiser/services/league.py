"""Changes a league's settings."""

from django.db import transaction

import scoring
from euchre_league.base.text import clean_name
from euchre_league.games.rules_form import usual_rules
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.leagues.notices import clean_contact, clean_notice
from euchre_league.leagues.revisions import lock_league, raise_revision
from euchre_league.leagues.services import check_time_zone
from euchre_league.organiser.services.players import roster_changed
from euchre_league.organiser.services.time_zone import keep_days_in_new_zone


@transaction.atomic
def change_league(
    league: League,
    actor: Actor,
    *,
    name: str | None = None,
    visibility: str | None = None,
    time_zone: str | None = None,
    kind: str | None = None,
    notice: str | None = None,
    contact: str | None = None,
    rules: scoring.Rules | None = None,
) -> League:
    league = lock_league(league.pk)
    before = league.name, league.time_zone
    if name is not None and (name := clean_name(name)) != league.name:
        league.name = name
        log.note(league, actor, "league_renamed")
    if visibility is not None and visibility != league.visibility:
        league.visibility = visibility
        log.note(league, actor, f"league_made_{visibility}")
    if time_zone is not None and time_zone != league.time_zone:
        check_time_zone(time_zone)
        old_zone, league.time_zone = league.zone, time_zone
        keep_days_in_new_zone(league, old_zone)
        log.note(league, actor, "time_zone_changed", zone=time_zone)
        raise_revision(league.pk, rebuild=True)
    if kind is not None and kind != league.kind:
        league.kind = kind
        log.note(league, actor, "kind_changed")
    if notice is not None and (notice := clean_notice(notice)) != league.notice:
        league.notice = notice
        log.note(league, actor, "notice_changed" if notice else "notice_removed")
    if contact is not None and (contact := clean_contact(contact)) != league.contact:
        league.contact = contact
        log.note(league, actor, "contact_changed" if contact else "contact_removed")
    if rules is not None and _plain(rules) != _plain(usual_rules(league)):
        league.usual_variant, league.usual_rules = _plain(rules)
        log.note(league, actor, "rules_changed")
    rules_fields = ["usual_variant", "usual_rules"]
    league.save(
        update_fields=[
            "name",
            "visibility",
            "time_zone",
            "kind",
            "notice",
            "contact",
            *rules_fields,
        ]
    )
    if before != (league.name, league.time_zone):
        roster_changed(league)
    return league


def _plain(rules: scoring.Rules) -> tuple[str, dict[str, object]]:
    return rules.variant.name, dict(rules.as_dict())
