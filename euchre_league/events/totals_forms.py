"""The sheet into which the organiser types each card's total: one small form a row."""

import re
from collections.abc import Iterator
from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import EditForm, problems_as_errors
from euchre_league.base.text import alphabetical, clean_name
from euchre_league.events.entries import Entry
from euchre_league.events.fields import PointsField
from euchre_league.events.hall import Hall
from euchre_league.events.models import MOST_LONE_MARCHES
from euchre_league.events.regulars import regulars_of
from euchre_league.events.services import Total, store_totals
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Player
from euchre_league.leagues.near_misses import ask_about_near_misses, near_misses
from euchre_league.leagues.roster import find_players

# Django takes 1,000 fields in one form, and a row has three.
MOST_LISTED = 240
EMPTY_ROWS, EMPTY_ROWS_AT_FIRST = 3, 12


class CardForm(forms.Form):
    points = PointsField(required=False)
    marches = forms.IntegerField(
        required=False,
        min_value=0,
        max_value=MOST_LONE_MARCHES,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"),
            gettext_lazy("Type the loners made as a whole number, from 0 to 99."),
        ),
    )

    @property
    def messages(self) -> list[str]:
        return [str(message) for errors in self.errors.values() for message in errors]

    def total(self) -> Total | None:
        """Return what a valid row stores, or None if there is nothing to store."""
        raise NotImplementedError

    def require_points(self, *others: str) -> None:
        typed = any(self.cleaned_data.get(name) for name in others)
        if typed and "points" not in self.errors and self.cleaned_data["points"] is None:
            self.add_error("points", _("Type this card's points too."))


class ListedCardForm(EditForm, CardForm):
    """The row of a player who is listed. Only what its user changed is stored."""

    def __init__(self, data: QueryDict | None, player: Player, entry: Entry) -> None:
        prefix, stored = f"p{player.pk}", {"points": entry.total, "marches": entry.lone_marches}
        sent = data if data and f"{prefix}-points" in data else None
        super().__init__(sent, initial=stored, prefix=prefix)
        self.player, self.entry = player, entry

    def clean(self) -> None:
        self.require_points("marches")

    def total(self) -> Total | None:
        points, marches = self.cleaned_data["points"], self.cleaned_data["marches"]
        typed = points, None if points is None else marches
        unchanged = typed == (self.entry.total, self.entry.lone_marches)
        return None if unchanged else Total(self.player.pk, *typed)


class NewCardForm(CardForm):
    """A row whose name is typed too."""

    name = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, number: int) -> None:
        super().__init__(data, prefix=f"n{number}")

    @property
    def questions(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name not in self.base_fields]

    @property
    def messages(self) -> list[str]:
        asked = {each.name for each in self.questions}
        return [str(m) for name, errors in self.errors.items() if name not in asked for m in errors]

    def clean(self) -> None:
        if self.cleaned_data.get("name"):
            with problems_as_errors(self):
                self.cleaned_data["name"] = clean_name(self.cleaned_data["name"])
        elif "name" not in self.errors and (self["points"].data or self["marches"].data):
            self.add_error("name", _("Whose card is this? Type their name."))
        self.require_points("name")

    def total(self) -> Total | None:
        typed = self.cleaned_data
        return Total(typed["name"], typed["points"], typed["marches"]) if typed["name"] else None


class TotalsSheet:
    """A night's rows of totals. Sound rows are saved, and the others keep what was typed."""

    def __init__(self, state: Hall, data: QueryDict | None = None) -> None:
        self.state, self.error = state, ""
        entries, here = state.entries, [who.person for who in state.people if who.person]
        others = [each for each in regulars_of(state.night) if each.pk not in entries]
        others = [each for each in others if each.pk not in state.stand_ins]
        players = {each.pk: each for each in [*here, *others[: max(MOST_LISTED - len(here), 0)]]}
        # A page that was left open may list someone who has since retired, or been merged.
        unlisted = [pk for pk in _numbers_in(data, "p") if pk not in players]
        now = find_players(state.night.league, unlisted)
        players |= state.night.league.players.in_bulk(unlisted)
        self.listed = [
            ListedCardForm(data, each, entries.get(now.get(each.pk, each).pk, Entry()))
            for each in sorted(players.values(), key=lambda each: alphabetical(each.name))
        ]
        self.new = [NewCardForm(data, number) for number in _numbers_in(data, "n")]
        if any(data and data[f"p{pk}-points"] for pk in unlisted if pk not in players):
            self.error = _("A player was removed from the league meanwhile. Type their card again.")

    @property
    def groups(self) -> list[list[ListedCardForm]]:
        """The listed rows. Where players were checked in, they come before the other regulars."""
        state = self.state
        if not (state.night.drawn or any(e.total is None for e in state.entries.values())):
            return [self.listed]
        here = [row for row in self.listed if row.player.pk in state.entries]
        return [here, [row for row in self.listed if row.player.pk not in state.entries]]

    @property
    def new_rows(self) -> list[NewCardForm]:
        """The typed rows that were refused, and then some empty ones."""
        first = max((int(str(row.prefix)[1:]) for row in self.new), default=-1) + 1
        count = EMPTY_ROWS if self.listed else EMPTY_ROWS_AT_FIRST
        return [*self.new, *(NewCardForm(None, first + at) for at in range(count))]

    @property
    def refused(self) -> list[CardForm]:
        return [row for row in [*self.listed, *self.new] if row.errors]

    def save(self, actor: Actor) -> "TotalsSheet":
        """Store the sound rows, and return the sheet as it then is, with the refused ones."""
        self._check_names()
        rows = [row for row in [*self.listed, *self.new] if row.is_valid() and row.total()]
        night, unsaved = self.state.night, []
        while rows:
            try:
                totals = [cast("Total", row.total()) for row in rows]
                night, rows = store_totals(night, totals, actor, keep_others=True), []
            except Problem as problem:
                for each in cast("list[dict[str, Any]]", problem.more.get("problems", ())):
                    rows[each["index"]].add_error(None, each["detail"])
                if "problems" not in problem.more:
                    self.error, unsaved, rows = problem.detail, rows, []
                rows = [row for row in rows if not row.errors]
        return self._after(Hall(night), [*self.refused, *unsaved])

    def _after(self, state: Hall, kept: list[CardForm]) -> "TotalsSheet":
        after = TotalsSheet(state)
        listed = {row.player.pk: row for row in after.listed}
        listed |= {row.player.pk: row for row in self.listed if row in kept}
        after.listed = sorted(listed.values(), key=lambda row: alphabetical(row.player.name))
        after.new, after.error = [row for row in self.new if row in kept], self.error
        return after

    def _check_names(self) -> None:
        """Ask about a typed name that is nearly known, and refuse one that has another total."""
        league = self.state.night.league
        rows = [row for row in self.new if row.is_valid() and row.cleaned_data["name"]]
        near = near_misses(league, [row.cleaned_data["name"] for row in rows]) if rows else {}
        for row in rows:
            if (name := row.cleaned_data["name"]) in near:
                [row.cleaned_data["name"]] = ask_about_near_misses(row, league, [name])
        known = find_players(league, [row.cleaned_data["name"] for row in rows])
        for row in rows:
            player = known.get(row.cleaned_data["name"])
            entry = self.state.entries.get(player.pk, Entry()) if player else Entry()
            typed = row.cleaned_data["points"], row.cleaned_data["marches"]
            if player and entry.total is not None and typed != (entry.total, entry.lone_marches):
                detail = _(
                    "%(name)s already has a total. Correct it in their own row, "
                    "or add an initial if this is someone else."
                )
                row.add_error(None, detail % {"name": player.name})


def _numbers_in(data: QueryDict | None, letter: str) -> Iterator[int]:
    """Yield the number of each posted row whose prefix starts with the letter."""
    for name in data or ():
        if found := re.fullmatch(rf"{letter}(0|[1-9][0-9]{{0,14}})-points", name):
            yield int(found[1])
