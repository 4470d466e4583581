"""Labels that may hold a player's name: a league's address, and the names of its other things."""

import hashlib
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from django.db.models import QuerySet, Value
from django.db.models.functions import Replace
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import LONGEST_NAME, match_form
from euchre_league.leagues.models import Key, League
from euchre_league.leagues.notices import LONGEST_NOTICE
from euchre_league.leagues.services import SLUG_NAME_LETTERS
from euchre_league.organiser.mentions import SHORTEST_AT_START, spellings_of, with_names_replaced
from euchre_league.organiser.services.notes import notes_of, replace_note
from euchre_league.teams.models import Team

FRONT_PAGE_TEXTS = ("notice", "contact")
KINDS = {
    "address": gettext_lazy("The league's address"),
    "league": gettext_lazy("Name of the league"),
    "notice": gettext_lazy("Notice on the front page"),
    "contact": gettext_lazy("The organiser's contact"),
    "season": gettext_lazy("Season"),
    "key": gettext_lazy("Name of the link"),
    "night": gettext_lazy("Night"),
    "competition": gettext_lazy("Competition"),
    "team": gettext_lazy("Team"),
    "preset": gettext_lazy("Name of saved rules"),
    "summary": gettext_lazy("Description of saved rules"),
    "note": gettext_lazy("Note on an adjustment"),
    "import": gettext_lazy("Name of an imported file"),
}


class Label(NamedTuple):
    kind: str
    pk: str
    text: str
    replacement: str

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.pk}" if self.pk else self.kind


def labels_naming(league: League, names: list[str], instead: str) -> list[Label]:
    """Return the labels that may hold these names.

    It errs towards listing, since only a person can tell the player May from the month.
    """
    spellings = spellings_of(names)
    found = [_address(league)] if _is_in_address(league.slug, spellings) else []
    for kind, pk, text in _texts(league):
        if (after := with_names_replaced(text, spellings, instead)) != text:
            # A text is cut no shorter than it was, so it stays within its own limit.
            after = after[: max(LONGEST_NOTICE if kind == "notice" else LONGEST_NAME, len(text))]
            # A telephone number tells who someone is as well as their name does.
            found.append(Label(kind, pk, text, "" if kind in ("import", "contact") else after))
    # The keys to a night's tables and to a calendar repeat its name, and change with it.
    following = {f"key:{key.pk}" for key in _keys_repeating(league, found)}
    return [label for label in found if label.id not in following]


def chosen_labels(
    league: League, offered: list[Label], ids: Collection[str], instead: str
) -> list[Label]:
    """The labels with these ids. The address, contact and a file's name need no offer."""
    known = {"address": _address(league), "contact": Label("contact", "", league.contact, "")}
    for kind, pk, text in _texts(league):
        if kind == "import" or instead in text:  # The latter was changed by an earlier call.
            label = Label(kind, pk, text, "" if kind == "import" else text)
            known[label.id] = label
    known |= {label.id: label for label in offered}
    if not set(ids) <= set(known):
        detail = _("One of these labels is not on offer. Rename it where it is kept.")
        raise invalid("labels", detail)
    return [known[each] for each in dict.fromkeys(ids)]


def change_label(league: League, label: Label) -> None:
    """Store a label's replacement. Call it with the league locked."""
    if label.kind == "address":
        League.objects.filter(pk=league.pk).update(slug=label.replacement)
        old, new = (Value(f"/l/{slug}/") for slug in (label.text, label.replacement))
        league.keys.update(landing=Replace("landing", old, new))
    elif label.kind in FRONT_PAGE_TEXTS:
        League.objects.filter(pk=league.pk).update(**{label.kind: label.replacement})
    elif label.kind == "import":
        league.imports.filter(uuid=label.pk).update(file_name="")
    elif label.kind == "note":
        replace_note(league, label.text, label.replacement)
    elif label.kind == "summary":
        league.presets.filter(pk=label.pk).update(summary=label.replacement)
    elif label.kind == "preset":
        _rename_preset(league, int(label.pk), label.replacement)
    else:
        rows = _named_things(league)[label.kind]
        (rows.filter(pk=label.pk) if label.pk else rows).update(name=label.replacement)
    for key in _keys_repeating(league, [label]):
        key.name = (key.name.removesuffix(label.text) + label.replacement)[:LONGEST_NAME]
        key.save(update_fields=["name"])


def _rename_preset(league: League, pk: int, name: str) -> None:
    """Rename a preset, with its id added if another has that name."""
    if league.presets.filter(match=match_form(name)).exclude(pk=pk).exists():
        name = f"{name[: LONGEST_NAME - 12]} ({pk})"
    league.presets.filter(pk=pk).update(name=name, match=match_form(name))


def _keys_repeating(league: League, labels: list[Label]) -> list[Key]:
    endings = tuple(f" · {each.text}" for each in labels if each.kind in ("night", "competition"))
    narrow = league.keys.exclude(scope="").exclude(name="") if endings else ()
    return [key for key in narrow if key.name.endswith(endings)]


def _address(league: League) -> Label:
    return Label("address", "", league.slug, f"league-{league.slug.rpartition('-')[2]}")


def _is_in_address(slug: str, spellings: set[str]) -> bool:
    named = slug.rpartition("-")[0]  # The rest is random.
    last_word = named.rpartition("-")[2]
    may_be_cut = len(named) >= SLUG_NAME_LETTERS and len(last_word) >= SHORTEST_AT_START
    if may_be_cut and any(spelling.startswith(last_word) for spelling in spellings):
        return True
    return with_names_replaced(named, spellings, "") != named


def _texts(league: League) -> Iterator[tuple[str, str, str]]:
    """Yields the kind, id and text of every label but the address."""
    for kind, rows in _named_things(league).items():
        for pk, name in rows.exclude(name="").order_by("pk").values_list("pk", "name"):
            yield kind, "" if kind == "league" else str(pk), name
    for kind in FRONT_PAGE_TEXTS:
        if text := getattr(league, kind):
            yield kind, "", text
    for pk, summary in league.presets.exclude(summary="").values_list("pk", "summary"):
        yield "summary", str(pk), summary
    for note in notes_of(league):
        yield "note", hashlib.sha256(note.encode()).hexdigest()[:12], note
    for uuid, file_name in league.imports.order_by("pk").values_list("uuid", "file_name"):
        yield "import", str(uuid), file_name


def _named_things(league: League) -> dict[str, QuerySet[Any]]:
    return {
        "league": League.objects.filter(pk=league.pk),
        "season": league.seasons.all(),
        "key": league.keys.all(),
        "preset": league.presets.all(),
        "night": league.nights.all(),
        "competition": league.competitions.all(),
        "team": Team.objects.filter(competition__league=league),
    }
