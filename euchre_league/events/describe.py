"""A chart's fairness and a night's terms, as sentences."""

from collections.abc import Iterator

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.figures import MINUS, money
from euchre_league.events.hall import Hall, SeatedRound
from euchre_league.events.models import ByeRule, Night
from scoring.seating import Fairness


def points_text(points: float) -> str:
    """Format points with no more decimals than they need: 12, 12.5 or 12.33."""
    rounded = round(points, 2)
    digits = next(digits for digits in range(3) if round(rounded, digits) == rounded)
    return floatformat(rounded, digits).replace("-", MINUS)


def fairness_in_words(fair: Fairness, *, partners: bool = True) -> list[str]:
    if not partners:
        said = [_("Everyone scores for themselves, and the tables are mixed each round.")]
    elif fair.whist:
        said = [_("Every two players are partners once, and opponents exactly twice.")]
    else:
        said = [_partners(fair), _opponents(fair)]
    if partners and fair.more_rounds_than_partners:
        said.insert(0, _("There are more rounds than partners, so some partners must repeat."))
    if fair.most_byes:
        said.append(_("Byes for each player: %(count)s.") % _span(fair.fewest_byes, fair.most_byes))
    if fair.most_three_handed:
        span = _span(fair.fewest_three_handed, fair.most_three_handed)
        said.append(_("Three-handed games for each player: %(count)s.") % span)
    return said


def _partners(fair: Fairness) -> str:
    if fair.most_partnered <= 1:
        return _("Nobody has the same partner twice.")
    return ngettext(
        "%(count)s pair are partners more than once, and none more than %(most)s times.",
        "%(count)s pairs are partners more than once, and none more than %(most)s times.",
        fair.repeated_partners,
    ) % {"count": fair.repeated_partners, "most": fair.most_partnered}


def _opponents(fair: Fairness) -> str:
    if fair.most_opposed <= 1:
        return _("Nobody has the same opponent twice.")
    return ngettext(
        "%(count)s pair are opponents more than once, and none more than %(most)s times.",
        "%(count)s pairs are opponents more than once, and none more than %(most)s times.",
        fair.repeated_opponents,
    ) % {"count": fair.repeated_opponents, "most": fair.most_opposed}


def _span(least: int, most: int) -> dict[str, str]:
    return {"count": str(most) if least == most else f"{least}–{most}"}


def length_in_words(night: Night) -> str:
    """Name the night's variant and the length of each game."""
    hands, target = night.rules["hands"], night.rules["target"]
    said = [_(night.game_rules.variant.title)]
    if hands:
        said.append(ngettext("%(count)s hand", "%(count)s hands", hands) % {"count": hands})
    if target and night.game_rules.low_wins:
        said.append(_("down from %(points)s") % {"points": target})
    elif target:
        said.append(_("to %(points)s points") % {"points": target})
    return " · ".join(said)


def terms_in_words(night: Night) -> list[str]:
    """Return sentences that say how the night's points are made up."""
    if not night.current_round:
        return [] if night.counts else [_("This night doesn't count in the league.")]
    byes = {
        ByeRule.AVERAGE: _("A bye scores the player's own average."),
        ByeRule.FIXED: _("A bye scores %(points)s.") % {"points": night.bye_points},
        ByeRule.NOTHING: _("A bye scores nothing."),
    }
    points = _("Each player scores their side's points.")
    if night.game_rules.low_wins:
        points = _("The lowest score wins a game, so each player scores how far they came down.")
    elif not night.has_partners:
        points = _("Each player scores their own points.")
    said = [points, byes[ByeRule(night.bye_rule)]]
    if night.round_byes and night.bye_rule == ByeRule.AVERAGE:
        said.append(_("It is rounded to a whole number."))
    if night.three_handed:
        said.append(factor_in_words(night))
    if not night.counts:
        said.append(_("These games don't count in the league or its ratings."))
    return said


def attendance_in_words(state: Hall) -> str:
    count = len(state.present)
    tables, left = divmod(count, 4)
    if left == 3 and tables and state.night.three_handed:
        tables, left = tables + 1, 0
    parts = [ngettext("%(count)s here", "%(count)s here", count) % {"count": count}]
    if tables:
        parts.append(ngettext("%(count)s table", "%(count)s tables", tables) % {"count": tables})
    if tables and left:
        parts.append(ngettext("%(count)s bye", "%(count)s byes", left) % {"count": left})
    return " · ".join(parts)


def fees_in_words(state: Hall) -> str:
    """Say how many have paid, for the organiser only. Empty at a night with no money."""
    paid, purse = state.paid_count, state.night.purse
    if not (purse or paid):
        return ""
    figures = {"paid": paid, "count": len(state.entries)}
    if purse and purse.get("fee"):
        said = ngettext(
            "%(paid)s of %(count)s paid, %(amount)s", "%(paid)s of %(count)s paid, %(amount)s", paid
        )
        return said % {**figures, "amount": money(paid * purse["fee"])}
    return ngettext("%(paid)s of %(count)s paid", "%(paid)s of %(count)s paid", paid) % figures


def waiting_in_words(seated: SeatedRound) -> Iterator[str]:
    """Yield sentences on the round's tables that have no result, and on those to confirm."""
    if missing := seated.tables_with_no_result:
        yield ngettext(
            "Round %(round)s is still waiting for table %(tables)s.",
            "Round %(round)s is still waiting for tables %(tables)s.",
            len(missing),
        ) % {"round": seated.number, "tables": ", ".join(str(each.number) for each in missing)}
    if unconfirmed := seated.tables_to_confirm:
        yield ngettext(
            "In round %(round)s, table %(tables)s stays out of the league until confirmed.",
            "In round %(round)s, tables %(tables)s stay out of the league until confirmed.",
            len(unconfirmed),
        ) % {"round": seated.number, "tables": ", ".join(str(each.number) for each in unconfirmed)}


def factor_in_words(night: Night) -> str:
    factor = points_text(float(night.factor))
    return _("Three-handed points are multiplied by %(factor)s.") % {"factor": factor}
