"""What an import does with each total of its file: add it, skip it, or apply it as a correction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from euchre_league.exchange.imports.history import ADD, APPLY
from euchre_league.exchange.imports.identity import CORRECTION, REPEAT
from euchre_league.exchange.imports.plan import MOST_LISTED
from euchre_league.exchange.imports.totals import identity
from euchre_league.exchange.imports.totals.identity import (
    NO_TOTAL,
    Figures,
    FileCard,
    FileNight,
    KnownNight,
    agrees,
)
from euchre_league.exchange.models import Import
from euchre_league.leagues.roster import Who, find_players

Json = dict[str, Any]

COUNTS = ("nights_found", "nights_added", "added", "skipped", "corrected", "differing")
_INDEXES_A_NIGHT = 1000


class Write(NamedTuple):
    """A player's total as the file lists it, or None to take theirs away."""

    player: Who
    figures: Figures | None
    seen: Figures | None  # As stored when this was planned. None if they were not at the night.
    changes: bool
    plays_for: str = ""
    changes_member: bool = False


class NightPlan(NamedTuple):
    """`night` is None for a new one. `day` is as the file gives it."""

    night: int | None
    day: str | None
    writes: list[Write]
    moves: bool = False


class _Difference(NamedTuple):
    """A correction on offer. One with no writes is of the night's date."""

    was: Json
    now: Json
    card: FileCard
    writes: list[Write]
    edited: bool = False


@dataclass
class Plan:
    nights: list[NightPlan] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    corrections: list[Json] = field(default_factory=list)
    repeats: list[Json] = field(default_factory=list)
    added: list[tuple[date, list[FileCard]]] = field(default_factory=list)

    @property
    def summary(self) -> Json:
        listed = {name: getattr(self, name)[:most] for name, most in MOST_LISTED.items()}
        return listed | {"totals": {name: self.counts[name] for name in COUNTS}}


def make_plan(made: Import, listed: Sequence[Sequence[Any]]) -> Plan:
    """Compare a file's nights, each a day and its cards, with the league as it is now."""
    read = [(day and date.fromisoformat(day), [FileCard(*c) for c in own]) for day, own in listed]
    players = find_players(
        made.league, {n for _, cards in read for c in cards for n in (c.name, c.plays_for) if n}
    )
    ids = {name: player.pk for name, player in players.items()}
    nights = [
        FileNight(day, {ids.get(c.name, c.name): c for c in cards}, ids) for day, cards in read
    ]
    matches = identity.match(made.league, nights, made.day)
    names: dict[Who, str] = dict(made.league.players.values_list("pk", "name"))
    plan = Plan(counts=Counter(nights_found=len(nights)))
    for index, night in enumerate(nights):
        known = matches.get(index)
        if not (known and _compare(made, index, night, known, names, plan)):
            writes = [
                Write(who, _figures(card), None, True, card.plays_for, bool(card.plays_for))
                for who, card in night.cards.items()
            ]
            plan.nights.append(NightPlan(None, night.iso_day, writes))
            plan.counts.update(nights_added=1, added=len(writes))
            plan.added.append((night.day or made.day, list(night.cards.values())))
    return plan


def _compare(
    made: Import, index: int, night: FileNight, known: KnownNight, names: dict[Who, str], plan: Plan
) -> bool:
    """Add a known night to the plan. Returns False if the organiser says that it is another."""
    cards, day = _with_stand_ins(night, known), str(known.day or night.day or made.day)
    is_fixed = known.has_games or known.pk is None
    differences = [] if is_fixed else list(_differences(night._replace(cards=cards), known, names))
    differing = {write.player for each in differences for write in each.writes}
    rest = [_write(who, card, known, night) for who, card in cards.items() if who not in differing]
    new = [] if is_fixed else [each for each in rest if each.changes]
    about: Json = {"game": known.pk, "id": None, "night": known.pk and str(known.pk)}
    offers: list[Json] = [
        about
        | {"index": index * _INDEXES_A_NIGHT + at, "kind": CORRECTION, "edited": each.edited}
        | {"sheet": each.card.sheet, "row": each.card.row, "version": _version(each.was)}
        | {"was": {"day": day} | each.was, "now": {"day": day} | each.now}
        for at, each in enumerate(differences)
    ]
    if not (differences or new):
        first = next(iter(cards.values()))
        state = "played" if known.has_games else "here" if known.pk else "deleted"
        repeat = about | {"index": index * _INDEXES_A_NIGHT, "kind": REPEAT, "version": ""}
        repeat |= {"sheet": first.sheet, "row": first.row}
        offers = [repeat | {"was": {"day": day, "players": len(cards), "state": state}}]
    actions = [_action(made.decisions, each) for each in offers]
    if ADD in actions:
        return False
    writes, moves = list(rest), False
    for offer, action in zip(offers, actions, strict=True):
        offer["applied"] = action == APPLY
    for offer, each in zip(offers, differences, strict=False):
        # A total that is left as it is still belongs to this file too, should an earlier be undone.
        left = [Write(w.player, w.seen, w.seen, False) for w in each.writes if w.seen]
        writes += each.writes if offer["applied"] else left
        moves |= bool(offer["applied"]) and not each.writes
        plan.counts["corrected" if offer["applied"] else "differing"] += 1
    (plan.corrections if differences else plan.repeats).extend(offers)
    plan.counts.update(added=len(new), skipped=len(rest) - len(new))
    plan.added += [(date.fromisoformat(day), [cards[each.player] for each in new])] * bool(new)
    if not is_fixed:
        plan.nights.append(NightPlan(known.pk, night.iso_day, writes, moves))
    return True


def _version(was: Json) -> str:
    return f"{was.get('figures')}{was.get('member_id') or ''}"


def _action(decisions: Json, offer: Json) -> str | None:
    """A choice made on the preview holds only for the figures that the preview showed."""
    usual = decisions.get("corrections" if offer["kind"] == CORRECTION else "repeats")
    now = [offer["game"], offer["version"]]
    action, *seen = decisions.get("rows", {}).get(str(offer["index"]), (usual, *now))
    return action if seen == now else None


def _with_stand_ins(night: FileNight, known: KnownNight) -> dict[Who, FileCard]:
    """The cards, where an absent member's is that of whoever played for them."""
    stand_ins = {who: other for who, other in known.stand_ins.items() if other not in night.cards}
    return {
        stand_ins.get(who, who): card._replace(plays_for=card.name) if who in stand_ins else card
        for who, card in night.cards.items()
    }


def _figures(card: FileCard, stored: Figures = NO_TOTAL) -> Figures:
    return card.points, stored[1] if card.lone_marches is None else card.lone_marches


def _write(who: Who, card: FileCard, known: KnownNight, night: FileNight) -> Write:
    """A card that an earlier file listed changes nothing, even if its total has since changed."""
    seen = known.figures.get(who)
    shown = (seen or NO_TOTAL, known.adjusted.get(who, NO_TOTAL))
    is_here = known.was_listed(who, card) or any(agrees(card, each) for each in shown)
    member = night.members.get(card.plays_for, card.plays_for) or None
    # A total that the organiser has taken away stays away, whoever it was for.
    moved = known.differs_on_member(who, member) and not (is_here and shown[0] == NO_TOTAL)
    return Write(who, _figures(card, seen or NO_TOTAL), seen, not is_here, card.plays_for, moved)


def _differences(
    night: FileNight, known: KnownNight, names: dict[Who, str]
) -> Iterator[_Difference]:
    def stored(who: Who) -> Json:
        was: Json = {"name": names[who], "figures": list(known.figures[who])}
        member = known.member_of(who)
        return was | {"member": names[member], "member_id": member} if member else was

    day, cards = night.day, night.cards
    first = next(iter(cards.values()))
    if day and day != known.day and day not in known.listed_days:
        size = {"players": len(cards), "state": "here"}
        yield _Difference(size, size | {"day": str(day)}, first, [])
    unchanged = (who for who, own in known.listed.items() if known.figures.get(who) in own)
    gone = [who for who in unchanged if who not in cards]
    for who, card in cards.items():
        write = _write(who, card, known, night)
        now: Json = {"name": card.name, "figures": write.figures}
        if write.changes_member:
            now["member"] = card.plays_for
        elif member := known.member_of(who):
            now |= {"name": names[who], "member": names[member]}
        if write.changes and write.seen not in (None, NO_TOTAL):
            edited = bool(known.listed) and write.seen not in known.listed.get(who, ())
            # The file's figure may have the adjustment in it, which would then count twice.
            yield _Difference(stored(who), now, card, [write], edited or who in known.adjusted)
        elif write.changes_member and not write.changes:
            member = known.member_of(who)
            edited = member is not None and member not in known.listed_members.get(who, ())
            yield _Difference(stored(who), now | {"figures": write.seen}, card, [write], edited)
        elif write.changes and (alike := [o for o in gone if known.figures[o][0] == card.points]):
            gone.remove(old := alike[0])
            yield _Difference(
                stored(old), now, card, [Write(old, None, known.figures[old], True), write]
            )
    # An older version of the sheet lacks rows too, and so does a sheet of a few players.
    is_older = set(cards) in known.listed_together
    if not is_older and 2 * len(known.listed.keys() & cards.keys()) > len(known.listed):
        for old in gone:
            removal = Write(old, None, known.figures[old], True)
            yield _Difference(stored(old), {"name": names[old], "figures": None}, first, [removal])
