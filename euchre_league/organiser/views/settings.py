from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base.forms import SEEN, posted, problems_as_errors
from euchre_league.games.edit_rules_form import EditRulesForm
from euchre_league.games.rules_form import usual_rules
from euchre_league.leagues.models import Visibility
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.organiser import services
from euchre_league.organiser.forms import SettingsForm
from euchre_league.organiser.views.decorators import changes_in, done, organisers_page


@organisers_page
def settings(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    now = {name: getattr(league, name) for name in SettingsForm.base_fields if name != SEEN}
    form = SettingsForm(posted(request), initial=now)
    rules = EditRulesForm(posted(request), usual_rules(league), league=league)
    if form.is_valid() and rules.is_valid():
        with problems_as_errors(form):
            changed = rules.rules if rules.changes_the_rules else None
            fields = changes_in(form)
            services.change_league(league, access.actor, **fields, rules=changed)
            if fields.get("visibility") == Visibility.PRIVATE:
                message = _(
                    "The settings are saved. The league is now private, so its address alone no"
                    " longer lets members in. Give them a watcher's link, which you can make here."
                )
                return done(access, message, "keys")
            return done(access, _("The settings are saved."), "home")
    return show(access, "organiser/settings.html", {"form": form, "rules": rules})
