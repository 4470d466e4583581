"""An import in the reader's language, for its page, the API and the command alike."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from euchre_league.exchange.importing.wording import say
from euchre_league.exchange.models import Import, Stage
from scoring import VARIANTS

Json = dict[str, Any]


def questions(made: Import) -> list[Json]:
    return [
        each
        | {
            "message": say(each["message"]),
            "options": [{"value": value, "label": say(label)} for value, label in each["options"]],
        }
        for each in made.summary["questions"]
    ]


def unanswered(made: Import) -> list[Json]:
    return [each for each in questions(made) if each["required"]]


def how_to_answer(question: Json) -> str:
    options = ", ".join(f"{each['value']} ({each['label']})" for each in question["options"])
    how = (
        _("Send the file again with “%(field)s” set to one of: %(options)s.")
        if options
        else _("Send the file again with “%(field)s”: each column's role, with commas between.")
    )
    return f"{question['message']} {how % {'field': question['field'], 'options': options}}"


def notes(made: Import) -> list[str]:
    said = [say(note) for note in made.summary["notes"]]
    if made.summary.get("undated"):
        undated = _("Games with no date in the file are dated %(date)s.")
        said.append(say({"says": undated, "with": {"date": {"day": made.day.isoformat()}}}))
    return said


def games_to_add(made: Import) -> int:
    return 0 if unanswered(made) else made.games_found - made.games_skipped


def progress(made: Import) -> float:
    """From 0 to 1."""
    if made.stage == Stage.RUNNING:
        return (made.games_added + made.games_skipped) / max(made.games_found, 1)
    if made.stage == Stage.UNDOING:
        return 1 - made.games_added / max(made.games_found - made.games_skipped, 1)
    return 0.0 if made.stage == Stage.READING else 1.0


def sample(made: Import) -> list[Json]:
    """The first games that it adds, each with its sides."""
    return [
        {
            "day": date.fromisoformat(game["day"]) if game["day"] else made.day,
            "variant": _(VARIANTS[game["variant"]].title),
            "hands": game["hands"],
            "sides": [
                {"players": game["players"][side :: len(game["scores"])], "score": score}
                for side, score in enumerate(game["scores"])
            ],
        }
        for game in made.summary.get("sample", ())
    ]
