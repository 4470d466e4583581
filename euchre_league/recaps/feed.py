"""A league's results as an Atom feed."""

from datetime import datetime
from hashlib import sha256
from uuid import NAMESPACE_URL, UUID, uuid5

from django.contrib.syndication.views import Feed
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from euchre_league.base.addresses import shareable_url
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page
from euchre_league.recaps.models import FeedEntry
from euchre_league.recaps.recap import Recap
from euchre_league.recaps.selectors import latest_results
from euchre_league.recaps.text import section_as_text
from euchre_league.standings.selectors.view import InView

DAYS_OF_PLAY = 15


class ResultsFeed(Feed):  # type: ignore[type-arg]
    feed_type = Atom1Feed

    def __init__(self, access: LeagueAccess) -> None:
        self.league, self.request = access.league, access.request
        self.recaps = latest_results(InView(self.league), DAYS_OF_PLAY)[0]
        self.updated = self._date_entries()

    def _date_entries(self) -> dict[UUID, datetime]:
        """When each entry last changed. A news reader fetches a correction only by this date."""
        feed = {"league": self.league, "language": get_language()}
        rows = FeedEntry.objects.filter(**feed, recap__in=[recap.uuid for recap in self.recaps])
        stored, changed = {row.recap: row for row in rows}, []
        for recap in self.recaps:
            text = self.item_title(recap) + self.item_description(recap)
            digest, old = sha256(text.encode()).hexdigest(), stored.get(recap.uuid)
            if old is None or old.digest != digest:
                # A night that ends before noon must not be dated later than its corrections.
                at = timezone.now() if old else min(recap.ended_at, timezone.now())
                changed.append(FeedEntry(**feed, recap=recap.uuid, digest=digest, updated_at=at))
        FeedEntry.objects.bulk_create(
            sorted(changed, key=lambda row: row.recap),  # In one order, so two can't deadlock.
            update_conflicts=True,
            unique_fields=["league", "language", "recap"],
            update_fields=["digest", "updated_at"],
        )
        return {row.recap: row.updated_at for row in [*stored.values(), *changed]}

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
        return self.recaps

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

    def item_pubdate(self, item: Recap) -> datetime:
        return min(item.ended_at, self.updated[item.uuid])

    def item_updateddate(self, item: Recap) -> datetime:
        return self.updated[item.uuid]


@league_page(Role.WATCHER)
@require_safe
def feed(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    answer = ResultsFeed(access)(request)
    # An entry can be added for a past day, or removed, so a cache must not go by the dates.
    del answer["Last-Modified"]
    return answer
