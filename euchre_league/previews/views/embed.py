"""The league's table for a club's own site, and the organiser's page that hands it out."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import not_found
from euchre_league.leagues.access import find_league
from euchre_league.leagues.models import Role, Visibility
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.previews import selectors
from euchre_league.previews.views.language import use_language_of_address

# With no frame-ancestors any page may frame it, even a site builder's sandbox, which `*` refuses.
POLICY = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'"
# In pixels, as embed.css draws them. The frame scrolls if the table outgrows it.
HEAD_HEIGHT, ROW_HEIGHT, FEWEST_ROWS, MOST_ROWS = 190, 41, 5, 15


@csrf_exempt  # It has no cookies to check, and refuses every write.
@require_safe
@xframe_options_exempt
def embed(request: HttpRequest, slug: str) -> HttpResponse:
    """No key opens a private league here: any site could then frame what its visitor may see."""
    league = find_league(slug)
    if league.visibility == Visibility.PRIVATE:
        raise not_found()
    use_language_of_address(request)
    context = {"league": league, "summary": selectors.of_league(league, whole_table=True)}
    response = HttpResponse(render_to_string("previews/embed.html", context))
    response["Content-Security-Policy"] = POLICY
    return response


@require_safe
@league_page(Role.ORGANISER)
def website(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    path = f"{reverse('previews:embed', args=[league.slug])}?lang={get_language()}"
    address = shareable_url(request, path)
    rows = len(selectors.of_league(league, whole_table=True).lines)
    height = HEAD_HEIGHT + ROW_HEIGHT * min(max(rows, FEWEST_ROWS), MOST_ROWS)
    snippet = format_html(
        '<iframe src="{}" title="{}" width="100%" height="{}" style="border:0"></iframe>',
        *(address, _("Standings"), height),
    )
    context = {
        "path": path,
        "address": address,
        "is_https": address.startswith("https:"),
        "snippet": snippet,
        "height": height,
        "league_tab": "organiser",
    }
    return show(access, "previews/website.html", context)
