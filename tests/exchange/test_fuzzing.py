"""Any file is read or refused, and whatever is read can be stored and shown.

`FUZZ_TRIES=20000` tries that many files in each test, and new ones each time.
"""

import json
import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import scoring
from euchre_league.base.text import clean_name, match_form
from euchre_league.exchange.imports.describe import phrase_to_json, say
from euchre_league.exchange.parsers.results import UnreadableError
from euchre_league.exchange.parsers.roles import ROLES
from tests.exchange.test_parse_egn import deal, egn
from tests.exchange.test_parse_files import FORMS
from tests.exchange.test_parse_hands import CARDS, LOGS
from tests.support.sheets import read

TRIES = int(os.environ.get("FUZZ_TRIES", "0"))
fuzz = settings(
    max_examples=TRIES or 150,
    derandomize=not TRIES,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
SHEETS = [*LOGS.values(), *CARDS.values()] * 3 + [f for f in FORMS.values() if isinstance(f, str)]
ODD_CELLS = [
    *("", "0", "-3", "4", "9999", "10-7", "1-2-3", "²", "٣", '"', "\x00", "\u200d", "x" * 200),
    *("Ana", "Bruno", "Bye", "Ana & Ana", "A & B", "Team 2", "Total", "pass", "renege", "6 alone"),
    *("01/02/03", "2024-02-30", "2024-03-05T10:00+99:00", "1 mai", "99:99", "1e3", "9999-12-31"),
    *("bid", "three", "low", '{"target": []}', '{"hands": 0}', '{"target": "x"}', '{"\\u0000": 1}'),
    *("Variant", "Rules", "Target", "Winner", "Start 1", "Dealer", "Bid", "Team 3", "Time", "Seat"),
]
cell = st.sampled_from(ODD_CELLS) | st.text(max_size=6)
place = st.integers(0, 30)
choices = st.fixed_dictionaries(
    {},
    optional={
        "variant": st.sampled_from(list(scoring.VARIANTS)),
        "hands": st.integers(1, 12),
        "time_called": st.booleans(),
        "date_order": st.just("year_first"),
        "names": st.just({"Ana": "Bruno", "Bruno": "Ana", "Zoé": "Carl"}),
    },
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | cell | st.just("Jh"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(cell, inner, max_size=2),
    max_leaves=6,
)


def check(content, **chosen):
    try:
        reading = read(content, **chosen)
    except UnreadableError as error:
        assert say(phrase_to_json(error.phrase))
        return
    for problem in reading.problems:
        assert "\\u0000" not in json.dumps(phrase_to_json(problem.phrase, problem.names)).replace(
            "\\\\", ""
        )
        assert say(phrase_to_json(problem.phrase, problem.names))
    for found in reading.games:
        sheet = scoring.replay(scoring.read_game(json.loads(json.dumps(found.body))))
        assert sheet.over and sheet.scores == found.scores
        seats = {match_form(clean_name(name)) for name in found.players}
        assert len(seats) == sheet.rules.variant.seats


@fuzz
@given(
    st.sampled_from(SHEETS),
    st.lists(st.tuples(st.sampled_from("sssscrd"), place, place, cell, cell), max_size=5),
    st.lists(st.tuples(place, st.sampled_from(list(ROLES))), max_size=3),
    choices,
)
def test_a_sheet_with_any_slips_and_any_roles(sheet, slips, roles, chosen):
    rows = [line.split(",") for line in sheet.splitlines()]
    for kind, down, across, text, heading in slips:
        row = rows[down % len(rows)]
        if kind == "s":
            row[across % len(row)] = text
        elif kind == "c":
            rows = [[*each, text if index else heading] for index, each in enumerate(rows)]
        elif kind == "r":
            rows.insert(across % len(rows), row.copy())
        elif len(rows) > 1:
            rows.remove(row)
    content = "\n".join(map(",".join, rows))
    try:
        columns = [column.role for column in read(content).columns] if roles else []
    except UnreadableError:
        return
    for index, role in roles if columns else ():
        columns[index % len(columns)] = role
    check(content, columns=columns, **chosen)


@fuzz
@given(st.sampled_from(SHEETS), st.integers(0, 400), st.binary(max_size=30), st.booleans())
def test_any_bytes_in_a_sheet(sheet, at, noise, cut):
    data = sheet.encode()
    check(data[:at] + noise + (b"" if cut else data[at:]))


def spots(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from spots(inner)


@fuzz
@given(st.lists(st.tuples(st.integers(0, 75), anything), max_size=3), choices)
def test_egn_with_any_values(changes, chosen):
    rules = {"std": True, "winning_score": 10, "defend_alone": True, "loner_march_score": 4}
    game = json.loads(egn(deal(isAlone=False, aloneDefender=-1), **rules))
    game["metadata"] |= {"date": "2024-03-05T19:00Z", "finalScore": [0, 10]}
    for at, value in changes:
        places = list(spots(game))
        holder, key = places[at % len(places)]
        holder[key] = value
    check(json.dumps(game), **chosen)
