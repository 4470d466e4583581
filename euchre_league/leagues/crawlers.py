"""Tells the programs that fetch a link for its preview from the people who open it."""

import re

from django.http import HttpRequest

# Apple's Messages sends the first two, and Signal passes as WhatsApp. An app's own browser, which
# must get its key, may name the app too, but never in these forms.
_CRAWLERS = re.compile(
    r"facebookexternalhit|Twitterbot|^WhatsApp/|Slackbot|TelegramBot|Discordbot|LinkedInBot"
    r"|SkypeUriPreview|GoogleMessages|^Mastodon/|^Synapse\b"
)


def is_preview_crawler(request: HttpRequest) -> bool:
    return bool(_CRAWLERS.search(request.headers.get("User-Agent", "")))
