"""Saving and deleting a league's own presets."""

from django.db import transaction
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem, invalid, not_found
from euchre_league.base.text import clean_name, is_printable, match_form
from euchre_league.games.models import SavedPreset
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.leagues.revisions import lock_league

MOST_PRESETS = 50
LONGEST_SUMMARY = 200


@transaction.atomic
def save_preset(
    league: League, actor: Actor, name: str, rules: scoring.Rules, summary: str = ""
) -> tuple[SavedPreset, bool]:
    """Returns the preset, and whether it is new. Refuses a name that other rules have."""
    name, summary = clean_name(name), " ".join(summary.split())
    if len(summary) > LONGEST_SUMMARY or not is_printable(summary):
        detail = _("A summary is one line of %(most)s characters at most.")
        raise invalid("summary", detail % {"most": LONGEST_SUMMARY})
    lock_league(league.pk)
    if known := league.presets.filter(match=match_form(name)).first():
        if (known.table_rules, known.summary) == (rules, summary):
            return known, False
        detail = _("This league already has saved rules called “%(name)s”. Choose another name.")
        raise Problem(409, "conflict", detail % {"name": known.name}, field="name")
    if league.presets.count() >= MOST_PRESETS:
        detail = _("A league saves %(most)s sets of rules at most. Delete one first.")
        raise invalid("name", detail % {"most": MOST_PRESETS})
    preset = league.presets.create(
        name=name,
        match=match_form(name),
        summary=summary,
        variant=rules.variant.name,
        rules=rules.as_dict(),
    )
    log.note(league, actor, "preset_saved")
    return preset, True


@transaction.atomic
def delete_preset(league: League, actor: Actor, preset_id: int) -> None:
    """Games that were started from the preset keep their rules."""
    if not league.presets.filter(pk=preset_id).delete()[0]:
        raise not_found()
    log.note(league, actor, "preset_deleted")
