"""The rows of the players' paper cards. A template takes over a second for the largest night's."""

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import pgettext

from euchre_league.base.figures import UNKNOWN
from euchre_league.events.hall import Hall, by_name
from euchre_league.leagues.models import Player

ROW = '<tr><th scope="row">{}</th><td>{}</td><td class="partner">{}</td><td></td><td></td></tr>'


def player_cards(state: Hall) -> list[tuple[str, SafeString]]:
    """Return each player's name and card rows. A round that isn't seated yet is blank."""
    names = {number: escape(each.name) for number, each in state.attendees.items()}
    bye = format_html("<i>{}</i>", pgettext("a round off", "Bye"))
    three_handed = format_html("<i>{}</i>", pgettext("no partner", "Three-handed"))
    players = {number: each.person for number, each in state.attendees.items()}
    # By player and round: the table, and the partner as escaped HTML.
    cells: dict[tuple[Player | None, int], tuple[int | str, SafeString]] = {}
    for row in state.shown_rows:
        cells |= {(players[who], row.number): ("", bye) for who in row.byes}
        for table, seats in enumerate(row.seats, 1):
            for seat, who in enumerate(seats):
                partner = escape(UNKNOWN) if len(seats) == 4 else three_handed
                if len(seats) == 4 and state.night.has_partners:
                    partner = names[seats[seat - 2]]
                cells[players[who], row.number] = table, partner

    def rows(player: Player | None) -> SafeString:
        rounds = range(1, state.night.round_count + 1)
        return mark_safe("".join(ROW.format(n, *cells.get((player, n), ("", ""))) for n in rounds))

    return [(who.name, rows(players[who.number])) for who in by_name(state.present)]
