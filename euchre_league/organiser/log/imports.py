"""An import in words. Its file's name is read from the import, where forgetting can erase it."""

from django.utils.translation import gettext as _

from euchre_league.base.figures import number
from euchre_league.exchange.imports.selectors import outcome_of
from euchre_league.exchange.models import Import, Stage
from euchre_league.leagues.models import LogEntry


def import_in_words(entry: LogEntry, made: Import) -> str:
    name = {"file": made.file_name or _("Pasted cells")}
    if entry.action == "import_undone":
        return _("The import of “%(file)s” was undone.") % name
    if made.fault:
        return _("The import of “%(file)s” failed, and nothing of it was kept.") % name
    if made.stage == Stage.RUNNING:
        return _("“%(file)s” is being imported.") % name
    # Undoing counts the import's own figures down, so the entry then keeps them.
    counts = entry.details.get("counts", outcome_of(made) if made.stage == Stage.DONE else {})
    labels = {
        "games_added": _("Games added"),
        "nights_added": _("Nights added"),
        "totals_added": _("Totals added"),
        "corrected": _("Corrections"),
        "already_here": _("Already here"),
        "left_out": _("Left out"),
    }
    told = [
        _("%(name)s: %(value)s.") % {"name": label, "value": number(counts[key])}
        for key, label in labels.items()
        if key in counts and (counts[key] or key.endswith("added"))
    ]
    return " ".join([_("“%(file)s” was imported.") % name, *told])
