"""A change of ranking in words: what it is now, and what it was."""

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.figures import number
from euchre_league.leagues.models import LogEntry
from euchre_league.standings import labels
from euchre_league.standings.choices import Ranking, read_ranking


def before_and_after(entry: LogEntry) -> tuple[str, str] | None:
    """Each ranking's metrics, and the other choices in which the two differ."""
    try:
        before, after = (_choices(read_ranking(entry.details[n])) for n in ("before", "after"))
    except (KeyError, Problem):  # The entry holds none, or names a variant that is gone.
        return None
    shown = [at for at in range(len(after)) if at == 0 or before[at] != after[at]]
    return " ".join(before[at] for at in shown), " ".join(after[at] for at in shown)


def _choices(ranking: Ranking) -> list[str]:
    metrics = _(", then ").join(str(labels.METRICS[name]) for name in ranking.metrics)
    points = {name: number(value) for name, value in ranking.points._asdict().items()}
    variant = labels.variant_title(ranking.variant) if ranking.variant else _("all")
    others = [
        (_("Games or nights needed to be ranked"), ranking.min_games),
        (_("Best nights that count"), ranking.best_nights or _("all")),
        (_("Worst nights dropped"), ranking.drop_worst or 0),
        (_("Points for places"), ", ".join(map(str, ranking.places)) or 0),
        (_("Points for coming"), ranking.attendance_points),
        (_("Kinds of euchre that count"), variant),
    ]
    return [
        f"{metrics}.",
        _("League points: %(win)s for a win, %(tie)s for a tie, %(loss)s for a loss.") % points,
        *(_("%(name)s: %(value)s.") % {"name": name, "value": value} for name, value in others),
    ]
