"""An import in the reader's language, for its page, the API and the command alike."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from euchre_league.base.dates import date_format
from euchre_league.base.exceptions import Problem
from euchre_league.exchange.imports.describe import say
from euchre_league.exchange.imports.problems import Problems
from euchre_league.exchange.imports.summary import EXPORT
from euchre_league.exchange.imports.totals import describe as totals
from euchre_league.exchange.models import Import, Stage
from scoring import VARIANTS
from scoring.phrases import Phrase, all_of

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
    def written(value: str) -> str:
        about = question["about"]
        return json.dumps({about: value}, ensure_ascii=False) if about else value

    options = ", ".join(f"{written(e['value'])} ({e['label']})" for e in question["options"])
    if question["field"] == "dates":
        options = written("YYYY-MM-DD")
        how = _("Send the file again with “%(field)s” set to %(options)s.")
    elif options:
        how = _("Send the file again with “%(field)s” set to one of: %(options)s.")
    else:
        how = _("Send the file again with “%(field)s”: each column's role, with commas between.")
    return f"{question['message']} {how % {'field': question['field'], 'options': options}}"


def refusal(made: Import) -> Problem | None:
    """Why a file that has been read can't be imported: an open question, or no game."""
    summary = made.summary
    if made.stage != Stage.PREVIEW:
        return None
    asked = {"questions": questions(made), "columns": summary["columns"]}
    if open_ := unanswered(made):
        field = open_[0]["field"]
        return Problem(400, "answer_needed", how_to_answer(open_[0]), field=field, **asked)
    if made.games_found or (summary["shape"] == EXPORT and not summary["left_out"]):
        return None
    if (counts := totals.counts(made)) and counts["nights_found"]:
        return None
    faults = Problems(made)[:100]
    causes = [f"{place_of(each)}: {each['message']}" for each in faults if each["left_out"]]
    nothing = _("This file gives no night.") if counts else _("This file gives no game.")
    detail = " ".join([nothing, *causes[:1]])
    return Problem(400, "no_games", detail, field="file", problems=faults, **asked)


def place_of(entry: Json) -> str:
    row = _("Row %(number)s") % {"number": entry["row"]}
    return f"{entry['sheet']} · {row}" if entry["sheet"] else row


def notes(made: Import) -> list[str]:
    said = [say(note) for note in made.summary["notes"]]
    if made.summary.get("undated") and not any(e["field"] == "dates" for e in unanswered(made)):
        undated = _("Games with no date in the file are dated %(date)s.")
        if totals.counts(made):
            undated = _("Totals with no date in the file are dated %(date)s.")
        said.append(undated % {"date": date_format(made.day)})
    return said


def has_known(made: Import) -> bool:
    """Whether the league already has some of what the file lists."""
    return bool(
        made.games_skipped or made.summary.get("repeats") or made.summary.get("corrections")
    )


def games_to_add(made: Import) -> int:
    return 0 if unanswered(made) else made.games_found - made.games_skipped


def outcome_of(made: Import) -> dict[str, int]:
    """What an import has done with its file's games or totals."""
    if totals := made.summary.get("totals"):
        return {
            "nights_added": totals.get("nights_added", 0),
            "totals_added": totals.get("added", 0),
            "corrected": totals.get("corrected", 0),
            "already_here": totals.get("skipped", 0),
            "left_out": made.summary.get("left_out", 0),
        }
    return {
        "games_added": made.games_added,
        "corrected": made.games_corrected,
        "already_here": made.games_skipped - made.games_corrected,
        "left_out": made.summary.get("left_out", 0),
    }


def games_corrected(made: Import) -> int:
    """How many games the import corrected, or would correct after a dry run."""
    return made.games_corrected if made.actor else int(made.summary.get("to_apply", 0))


def games_differing(made: Import) -> int:
    """How many rows differ from their games, which are left as they are."""
    return max(int(made.summary.get("differing", 0)) - games_corrected(made), 0)


def progress(made: Import) -> float:
    """The import's progress, from 0 to 1."""
    if made.stage in (Stage.RUNNING, Stage.UNDOING) and (counts := totals.counts(made)):
        stored = made.nights.count() / max(counts["nights_found"], 1)
        return stored if made.stage == Stage.RUNNING else 1 - stored
    if made.stage == Stage.RUNNING:
        return (made.games_added + made.games_skipped) / max(made.games_found, 1)
    if made.stage == Stage.UNDOING:
        return 1 - made.games_added / max(made.games_found - made.games_skipped, 1)
    return 0.0 if made.stage == Stage.READING else 1.0


def sentence(game: Json) -> str:
    """A game in words, as in "March 3, 2026: Ana and Cy beat Bo and Di, 10–7"."""
    scores = game["scores"]
    results = game.get("results") or [None] * len(scores)
    order = sorted(range(len(results)), key=lambda side: results[side] != "win")
    first, *others = (all_of(game["players"][side :: len(results)]) for side in order)
    if results[order[0]] == "win":
        template = _("%(day)s: %(first)s beat %(others)s, %(scores)s")
    else:
        template = _("%(day)s: %(first)s played %(others)s, %(scores)s")
    figures = _("no score")
    if scores:
        joint = "–" if min(scores) >= 0 else " / "
        figures = joint.join(str(scores[side]).replace("-", "−") for side in order)
    if game.get("unchecked"):
        figures = _("%(scores)s (unchecked)") % {"scores": figures}
    # Semicolons keep several teams apart.
    has_teams = len(game["players"]) > len(results)
    said = [Phrase("%(names)s", names=each).say(gettext=_) for each in (first, *others)]
    return template % {
        "day": date_format(date.fromisoformat(game["day"])),
        "first": said[0],
        "others": "; ".join(said[1:])
        if has_teams
        else Phrase("%(names)s", names=all_of(said[1:])).say(gettext=_),
        "scores": figures,
    }


def first_games(made: Import) -> list[Json]:
    """The first games that the import adds, each with its sentence."""
    games = (
        each | {"day": each["day"] or str(made.day)} for each in made.summary.get("sample", ())
    )
    return [
        game | {"sentence": sentence(game), "variant": _(VARIANTS[game["variant"]].title)}
        for game in games
    ]


def matched(made: Import, name: str) -> list[Json]:
    """The first of its "repeats" or "corrections", with the stored game that each `was`."""
    say_it = totals.sentence if totals.counts(made) else sentence
    return [
        each
        | {"place": place_of(each), "was": say_it(each["was"]), "now": _correction(each, say_it)}
        for each in made.summary.get(name, ())
    ]


def _correction(match: Json, say_it: Callable[[Json], str]) -> str:
    now = say_it(match["now"]) if "now" in match else ""
    if not match.get("hand"):
        return now
    return _("%(game)s, with a change in hand %(hand)s") % {"game": now, "hand": match["hand"]}


def problems(made: Import) -> Problems:
    """All its problems, beginning with the corrections that were not applied."""
    said = _(
        "This looks like a correction, so it is not added. The league has “%(was)s”, and the row "
        "says “%(now)s”. To correct the game, import again with “corrections” set to “apply”."
    )
    if totals.counts(made):
        said = _(
            "The league has “%(was)s”, and the file says “%(now)s”. "
            "To correct the night, import again with “corrections” set to “apply”."
        )
    offered = (each for each in matched(made, "corrections") if not each["applied"])
    kind = {"code": "correction", "left_out": False}
    first = [{"row": e["row"], "sheet": e["sheet"], **kind, "message": said % e} for e in offered]
    return Problems(made, first)
