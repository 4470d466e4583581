"""A league's results as an Atom feed."""

from datetime import datetime
from uuid import NAMESPACE_URL, uuid5

from django.contrib.syndication.views import Feed
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from euchre_league.base.addresses import shareable_url
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page
from euchre_league.recaps.recap import Recap
from euchre_league.recaps.selectors import latest_results
from euchre_league.recaps.text import section_as_text
from euchre_league.standings.selectors.view import InView

DAYS_OF_PLAY = 15


class ResultsFeed(Feed):  # type: ignore[type-arg]
    feed_type = Atom1Feed

    def __init__(self, access: LeagueAccess) -> None:
        self.league, self.request = access.league, access.request

    def title(self) -> str:
        return _("%(league)s: results") % {"league": self.league.name}

    def author_name(self) -> str:
        return self.league.name

    def link(self) -> str:
        return shareable_url(self.request, reverse("recaps:list", args=[self.league.slug]))

    def feed_url(self) -> str:
        return shareable_url(self.request, reverse("recaps:feed", args=[self.league.slug]))

    def feed_guid(self) -> str:
        founded = self.league.created_at.timestamp()
        return uuid5(NAMESPACE_URL, f"{self.league.slug}/{founded:.0f}").urn

    def items(self) -> list[Recap]:
        return latest_results(InView(self.league), DAYS_OF_PLAY)[0]

    def item_title(self, item: Recap) -> str:
        return f"{item.dated_title} · {item.headline}"

    def item_description(self, item: Recap) -> str:
        """The first places. A reader takes this as HTML, so names are escaped."""
        return "".join(
            format_html("<p>{}</p>", format_html_join(SafeString("<br>"), "{}", zip(lines)))
            for lines in map(section_as_text, item.results)
        )

    def item_link(self, item: Recap) -> str:
        return shareable_url(self.request, item.path)

    def item_guid(self, item: Recap) -> str:
        return item.uuid.urn

    def item_updateddate(self, item: Recap) -> datetime:
        return item.ended_at


@league_page(Role.WATCHER)
@require_safe
def feed(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    answer = ResultsFeed(access)(request)
    # A correction changes an entry and not its date, so a cache must not go by that.
    del answer["Last-Modified"]
    return answer
