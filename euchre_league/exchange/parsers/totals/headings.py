"""What a heading means on a sheet of totals."""

import re
from typing import NamedTuple

from euchre_league.exchange.parsers import cells, dates, titles
from euchre_league.exchange.parsers.roles import IGNORE

PLAYER, PARTNER, DATE, LABEL = "player", "partner", "date", "round"
TOTAL, ROUND, NIGHT, LONERS = "total", "round_points", "night_points", "lone_marches"
# These become one of the roles above, or are not read, once the cells have been looked at.
TEAM, RIVAL, NUMBERED, COUNT, UNKNOWN = "team", "rival", "numbered", "count", "unknown"
FIGURES = (TOTAL, ROUND, NIGHT, LONERS, NUMBERED)

_WEEK = r"(weeks?|wks?|nights?|semaines?|sem|soirees?|soirs?|sessions?|days?|jours?|events?)"
_ROUND = r"(games?|gms?|g|rounds?|rnds?|rds?|r|parties?|rondes?|tours?|manches?|match(es)?)"
_POINTS = r"(points?|pts?|scores?|pf|pp|pointages?|totals?|tot|ttl|totaux|sum|somme)"
_FILLER = re.compile(r"\b(no|num|number|numero|n|of|the|de|des|du|la|le|s)\b")
_NAME = r"(full |first |last |given |family |sur|nick)?names?|first|last|(pre)?noms?( famille)?"
_PERSON = r"players?|members?|joueu(r|se)s?|membres?|participants?|who|p(?= [0-9])"
_LONERS = r"\b(lone\w*|alones?|solos?|seuls?)\b"
# The first that fits gives the role.
_RULES = [
    (re.compile(pattern), role)
    for pattern, role in [
        (
            r"\b(opponents?|opps?|adversaires?|vs?|versus|winners?|losers?|(gagn|perd)ants?)\b",
            RIVAL,
        ),
        (r"\b(partners?|partenaires?|teammates?|coequipiers?)\b", PARTNER),
        (rf"^(total )?{_WEEK} (played|attended|jouee?s)$|^(weeks|nights|soirees|semaines)$", COUNT),
        (r"^(attendance|attended|presences?)$", COUNT),
        (r"^((game|night|event) )?dates?( (played|soiree|night|game|play))?$", DATE),
        (r"^(when|played on|timestamp|horodateur)$", DATE),
        (r"^(games|rounds|parties|rondes|matches)$", IGNORE),
        (
            r"\b(against|contre|pa|pc|allowed|avg|ave|average|mean|moy\w*|per|ppg|pct|percent\w*"
            r"|rank\w*|rang|place|pos|position|standing|wins?|won|loss(es)?|lost|ties|victoires?"
            r"|defaites?|diff\w*|ecart|behind|high\w*|low\w*|best|worst|meilleure?s?|drop\w*|paid"
            r"|payee?|fees?|dues|prizes?|prix|money|winnings|payout|tried|tries|attempt\w*|called"
            r"|tentes?|euchre[sd]|sets?|hands? [0-9]+|mains? [0-9]+|table|seat|id|phone|played"
            r"|running|cumul\w*|season|saison|ytd|to date|previous|prev|prior|last week)\b",
            IGNORE,
        ),
        (_LONERS, LONERS),
        (rf"^(({_PERSON}) )?({_NAME})( [12ab])?$|^({_NAME}) ({_PERSON})$", PLAYER),
        (rf"^((team|equipe) )?({_PERSON})( [0-9ab])?$", PLAYER),
        (r"^((names?|noms?) )?(teams?|pairs?|couples?|equipes?|paires?|duos?)( names?)?$", TEAM),
        (rf"^({_WEEK}|{_ROUND})$", LABEL),
        (rf"^total ({_ROUND}|hands|mains)$", IGNORE),
        (rf"^({_POINTS} )?({_ROUND}|{_POINTS}( for| pour)?) [0-9]+( {_POINTS})?$", ROUND),
        (rf"^[0-9]+ (st|nd|rd|th|e|re|ere|eme) {_ROUND}$", ROUND),
        (rf"\b{_POINTS}\b|^(final|tally|results?|resultats?|tonight)$", TOTAL),
        (r"^(\w+ )?[0-9]{1,2}$", NUMBERED),
    ]
]
_NUMBERED_WEEK = re.compile(rf"\b({_WEEK}|w) (?P<number>[0-9]{{1,3}})\b")
_NUMBER_WORDS = {
    word: str(number)
    for words in ("one two three four five six seven eight nine ten", "un deux trois quatre cinq")
    for number, word in enumerate(words.split(), 1)
}


class Meaning(NamedTuple):
    """A column's role. One that belongs to a night has that night's `day`, or its `week`."""

    role: str
    day: str = ""
    week: int | None = None

    @property
    def night(self) -> str | int | None:
        return self.day or self.week


@cells.cached
def meaning_of(heading: str) -> Meaning:
    heading = heading[:80]
    day = heading if dates.is_whole(heading) else titles.named_in(heading)
    rest = heading.replace(day, " ") if day else heading
    said = _words(rest.replace("%", " pct ").replace("$", " money "))
    week = _NUMBERED_WEEK.search(said)
    if not (day or week):
        return Meaning(_role(said))
    role = _role(_NUMBERED_WEEK.sub("", said).strip())
    role = role if role in (IGNORE, LONERS, ROUND, PARTNER, RIVAL) else NIGHT
    return Meaning(role, day, int(week["number"]) if week else None)


def under(above: str, below: str) -> Meaning:
    """The meaning of a header of two rows, as "Oct 2" above "Loners" or "Week" above "1"."""
    upper, lower = meaning_of(above), meaning_of(below)
    if not above or not below or above == below:
        return lower if below else upper
    if upper.night is None and lower.night is None:
        joined = meaning_of(f"{above} {below}")
        is_clear = lower.role in (PLAYER, TEAM, DATE) or joined.role == UNKNOWN
        return lower if is_clear else joined
    if upper.role == NUMBERED or lower.role == NUMBERED:  # A week's number beside its date.
        is_round = lower.role == NUMBERED and upper.night is not None
        return upper._replace(role=ROUND) if is_round else lower
    either = (role for role in (lower.role, upper.role) if role in (LONERS, ROUND, IGNORE))
    role = next(either, IGNORE if lower.role == UNKNOWN else NIGHT)
    return Meaning(role, lower.day or upper.day, lower.week or upper.week)


def is_week(heading: str) -> bool:
    """Whether a column of labels counts nights, and not the rounds of one."""
    return bool(re.fullmatch(_WEEK, _words(heading)))


def is_game(heading: str) -> bool:
    """Whether a heading is "Game 2" or the like, and could not be one hand's."""
    return bool(re.fullmatch(rf"({_ROUND}|pf) [0-9]+", _words(heading)))


def is_surname(heading: str) -> bool:
    return bool(re.search(r"^last\b|surname|famil|^nom$", cells.words(heading)))


def _words(heading: str) -> str:
    said = _FILLER.sub(" ", cells.words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)))
    return " ".join(_NUMBER_WORDS.get(word, word) for word in said.split())


def _role(said: str) -> str:
    return next((role for pattern, role in _RULES if pattern.search(said)), UNKNOWN)
