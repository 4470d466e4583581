"""The sentence for each action that an app records with `leagues.log.note`."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "league_renamed": _("The league was renamed."),
    "league_made_public": _("The league was made public."),
    "league_made_unlisted": _("The league was made unlisted."),
    "league_made_private": _("The league was made private."),
    "time_zone_changed": _("The time zone was set to %(zone)s."),
    "rules_changed": _("The usual rules were changed."),
    "ranking_changed": _("The way players are ranked was changed."),
    "preset_saved": _("A set of rules was saved as a preset."),
    "preset_deleted": _("A preset was deleted."),
    # Players
    "player_added": _("%(player)s was added."),
    "player_renamed": _("%(was)s was renamed %(now)s."),
    "player_made_guest": _("%(player)s was marked as a guest."),
    "player_ranked": _("%(player)s is no longer a guest."),
    "player_retired": _("%(player)s retired."),
    "player_back": _("%(player)s came out of retirement."),
    "players_merged": _("%(player)s was merged into %(kept)s."),
    "merge_undone": _("The merge of %(player)s into %(kept)s was undone."),
    "player_forgotten": _("A player was forgotten, and is now %(player)s."),
    # Seasons
    "season_added": _("The season %(season)s was added, from %(first)s to %(last)s."),
    "season_changed": _("The season %(season)s was changed, and runs from %(first)s to %(last)s."),
    "season_deleted": _("The season from %(first)s to %(last)s was deleted."),
    # Keys
    "key_made": _("The key “%(key)s” was made."),
    "key_renamed": _("A key was renamed, and is now “%(key)s”."),
    "key_revoked": _("The key “%(key)s” was revoked."),
    "key_replaced": _("The key “%(key)s” was replaced by a new one."),
    # Imports
    "imported": _("A file was imported."),
    "import_undone": _("An import was undone."),
    # Nights
    "night_created": _("The night %(night)s was set up."),
    "night_changed": _("The night %(night)s was changed."),
    "night_deleted": _("A night was deleted."),
    "night_finished": _("The night %(night)s was finished."),
    "night_reopened": _("The night %(night)s was reopened."),
    "totals_corrected": _("%(night)s: the totals were corrected."),
    "night_player_changed": _("%(night)s: the adjustment or stand-in of %(player)s was changed."),
    "round_started": _("%(night)s: round %(round)s was started."),
    "round_taken_back": _("%(night)s: round %(round)s was taken back."),
    "seats_swapped": _("%(night)s: two seats were swapped in round %(round)s."),
    "table_key_renewed": _("%(night)s: table %(table)s got a new key."),
    # Teams
    "competition_created": _("The competition %(competition)s was set up."),
    "competition_changed": _("The competition %(competition)s was changed."),
    "competition_deleted": _("A competition was deleted."),
    "competition_drawn": _("%(competition)s: the matches were drawn."),
    "draw_taken_back": _("%(competition)s: the draw was taken back."),
    "team_added": _("%(competition)s: the team %(team)s was added."),
    "team_changed": _("%(competition)s: the team %(team)s was changed."),
    "team_removed": _("%(competition)s: a team was removed."),
    "match_moved": _("%(competition)s: a match was moved."),
    "match_forfeited": _("%(competition)s: a match was forfeited."),
    "forfeit_taken_back": _("%(competition)s: a forfeit was taken back."),
    "round_moved": _("%(competition)s: round %(round)s was moved."),
    "calendar_renewed": _("%(competition)s: the calendar got a new address."),
}
