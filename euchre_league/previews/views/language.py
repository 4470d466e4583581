"""The language of an answer that is fetched with none of its reader's cookies."""

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation


def use_language_of_address(request: HttpRequest) -> None:
    """Switch to the language that `?lang=` names, if it names one of ours."""
    if (language := request.GET.get("lang", "")) in dict(settings.LANGUAGES):
        translation.activate(language)
