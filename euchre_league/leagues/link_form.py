"""The form that takes a pasted link, for a home-screen app, which has no address bar."""

import re
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.urls import is_valid_path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext, gettext_lazy

from euchre_league.leagues.keys import TOKEN, find_key

# Within a message, and without the punctuation that may follow it there.
_ADDRESS = re.compile(r"(?:https?://)?[\w.:\[\]-]*/[^\s<>\"]*[\w/]", re.I)


class LinkForm(forms.Form):
    link = forms.CharField(
        label=gettext_lazy("Were you sent a link? Paste it here"),
        help_text=gettext_lazy("A league's, a night's or a game's."),
        max_length=2000,
        widget=forms.TextInput(
            {"inputmode": "url", "autocomplete": "off", "autocapitalize": "none"}
        ),
    )

    def __init__(self, data: Any = None, host: str = "") -> None:
        super().__init__(data)
        self.host = host

    def clean_link(self) -> str:
        """Returns the path to open, which is always on this site."""
        text = self.cleaned_data["link"]
        # One server may go by several names, and its own key is good under any of them.
        if (token := TOKEN.search(text)) and find_key(token[0]):
            return f"/k/{token[0]}/"
        for address in _ADDRESS.findall(text):
            try:
                parts = urlsplit(
                    address if address.startswith("/") or "://" in address else f"//{address}"
                )
            except ValueError:
                continue
            path = f"{parts.path.rstrip('/')}/"
            if not (is_valid_path(path) and url_has_allowed_host_and_scheme(path, None)):
                continue
            if parts.netloc.lower() not in ("", self.host.lower()):
                said = gettext("This link is for %(other)s, and you are on %(here)s.")
                raise forms.ValidationError(said % {"other": parts.netloc, "here": self.host})
            return f"{path}?{parts.query}" if parts.query else path
        raise forms.ValidationError(
            gettext("This is not a link to a league, a night or a game. Copy all of it again.")
        )
