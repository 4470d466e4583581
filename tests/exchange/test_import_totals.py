"""Sheets of totals become nights, are imported again, and are undone."""

from datetime import date, timedelta
from io import StringIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from euchre_league.events import services
from euchre_league.events.season import night_rows
from euchre_league.exchange import parts
from euchre_league.exchange.models import Part
from euchre_league.leagues.access import Actor
from tests.support.imports import imported
from tests.support.making import Club
from tests.support.nights import Evening, form_with
from tests.support.sheets import sample, upload

WEEKS = sample("weeks-across.csv").decode()
AS_WRITTEN = {
    "2025-10-02": {"Ana": 54, "Bo": 47, "Cy": 60, "Di": 39},
    "2025-10-09": {"Bo": 58, "Cy": 49, "Di": 52},
    "2025-10-16": {"Ana": 61, "Bo": 50, "Di": 44},
}
MENDED = (
    "Fall league 2025\nName,Oct 2,Oct 9,Oct 16,Oct 23\n"
    "Ana,45,,61,50\nBo,47,58,50,51\nCy,60,49,33,52\nDi,39,52,44,53\n"
)


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def bring(club, run_background):
    return lambda content, **fields: imported(club, run_background, content, **fields)


@pytest.fixture
def undo(club, run_background):
    def undo(made):
        club.organiser.call("POST", f"{club.path}imports/{made['id']}/undo/")
        run_background()

    return undo


def stored(club):
    nights = list(club.league.nights.filter(finished=True))
    assert len({each.day for each in nights}) == len(nights)
    return {str(n.day): {r.player.name: r.points for r in night_rows(n)} for n in nights}


def counts(made):
    return {
        name: count for name, count in made["totals"].items() if count and name != "nights_found"
    }


def test_weeks_across_give_the_season_and_come_in_once(club, bring, undo):
    club.organiser.call("PATCH", f"{club.path}ranking/", {"metrics": ["night_points"]})
    assert counts(upload(club, WEEKS, dry_run="true").json()) == {"nights_added": 3, "added": 10}
    assert stored(club) == {}
    first = bring(WEEKS)
    rows = club.organiser.call("GET", f"{club.path}standings/")["rows"]
    season = [(row["player"]["name"], row["night_points"]) for row in rows]
    assert season == [("Bo", 155), ("Di", 135), ("Ana", 115), ("Cy", 109)]
    assert (first["status"], first["shape"], club.league.games.count()) == ("done", "totals", 0)

    again = bring(WEEKS)
    assert counts(again) == {"skipped": 10}
    undo(first)
    assert stored(club) == AS_WRITTEN
    undo(again)
    assert (club.league.nights.count(), club.league.players.count()) == (0, 0)


def test_a_mended_total_is_reported_then_applied_then_taken_back(club, bring, undo):
    bring(WEEKS)
    grown = bring(MENDED)
    assert counts(grown) == {"nights_added": 1, "added": 5, "skipped": 9, "differing": 1}
    [offer] = grown["corrections"]
    assert (offer["row"], offer["was"][-14:], offer["now"][-14:]) == (
        3,
        "Ana, 54 points",
        "Ana, 45 points",
    )
    assert [each["code"] for each in grown["problems"]] == ["correction"]
    assert (stored(club)["2025-10-02"]["Ana"], stored(club)["2025-10-16"]["Cy"]) == (54, 33)

    applied = bring(MENDED, corrections="apply")
    assert counts(bring(WEEKS, corrections="apply")) == {"skipped": 10}
    assert stored(club)["2025-10-02"]["Ana"] == 45
    undo(club.organiser.call("GET", f"{club.path}imports/")["results"][0])
    undo(applied)
    undo(grown)
    assert stored(club) == AS_WRITTEN


@pytest.mark.parametrize(
    ("old", "new", "right"),
    [
        ("Cy,60,49,,109", "Cyrus,60,49,,109", {"2025-10-09": {"Bo": 58, "Cyrus": 49, "Di": 52}}),
        ("Cy,60,49,,109", "Cy,60,,49,109", {"2025-10-09": {"Bo": 58, "Di": 52}}),
        ("Oct 9", "Oct 10", {"2025-10-09": None, "2025-10-10": AS_WRITTEN["2025-10-09"]}),
    ],
)
def test_a_mended_name_week_or_date_is_a_correction(club, bring, undo, old, new, right):
    bring(WEEKS)
    made = bring(WEEKS.replace(old, new), corrections="apply")
    assert {day: stored(club).get(day) for day in right} == right
    assert made["totals"]["nights_added"] == 0
    undo(made)
    assert (stored(club), club.league.players.count()) == (AS_WRITTEN, 4)


def test_what_was_changed_here_stays_changed(club, bring):
    bring(WEEKS)
    third, second, first = club.league.nights.all()
    services.store_totals(first, [services.Total("Bo", 74)], Actor(), keep_others=True)
    services.change_settings(second, {"day": date(2025, 10, 8)}, Actor())
    services.delete_night(third, Actor())
    ana = club.league.players.get(name="Ana")
    club.organiser.call("POST", f"{club.path}players/{ana.pk}/forget/")
    before = stored(club)

    made = bring(WEEKS, corrections="apply")

    assert (counts(made), stored(club)) == ({"skipped": 10}, before)
    kept = [parts.fetch(each.owner, each.kind, each.number) for each in Part.objects.all()]
    assert "Ana" not in str([made, kept, list(club.league.imports.values())])


def test_an_undated_sheet_is_known_again_and_another_is_new(club, bring):
    teams = sample("rounds-by-team.csv")
    bring(teams, date="2025-10-02")
    assert counts(bring(teams)) == {"skipped": 8}
    other = "Team,PF1,PF2\nAna / Cy,14,10\nBo / Di,5,4\nEd / Flo,10,8\nGus / Hal,1,2\n"
    assert counts(bring(other)) == {"nights_added": 1, "added": 8}
    assert counts(bring(other.replace("10", "9").replace(",4", ",3"))) == {
        "nights_added": 1,
        "added": 8,
    }
    assert counts(bring(teams, repeats="add")) == {"nights_added": 1, "added": 8}


def test_a_night_that_was_run_here_is_filled_in_or_left_alone(club, bring, undo):
    waiting = Evening(club.organiser, club.slug, 4, day="2025-10-02", purse={"fee": 500})
    played = Evening(club.organiser, club.slug, 4, day="2025-10-09", round_count=1)
    played.play(1, [9, 4])
    before = played.points
    made = bring(WEEKS)
    assert counts(made) == {"nights_added": 1, "added": 7, "skipped": 3}
    assert (waiting.points, played.points) == (AS_WRITTEN["2025-10-02"], before)
    assert [each.purse for each in club.league.nights.filter(finished=True)] == [None, {"fee": 500}]
    undo(made)
    assert (waiting.get("")["status"], len(waiting.ids), waiting.points) == ("check_in", 4, {})


def test_a_stand_in_plays_for_the_member_who_is_named(club, bring, undo):
    sheet = "Oct 2 2025\nName,Total\nCarol (for Marg),54\nBo,47\nDi (for Bo),40\n"
    made = bring(sheet)
    rows = night_rows(club.league.nights.get())
    assert [(row.player.name, row.member.name) for row in rows] == [
        ("Carol", "Marg"),
        ("Bo", "Bo"),
        ("Di", "Di"),
    ]
    assert [each["code"] for each in made["problems"]] == ["not_absent"]
    assert counts(
        upload(club, sheet.replace("Carol (for Marg)", "Marg"), dry_run="true").json()
    ) == {"skipped": 3}
    undo(made)
    assert not club.league.players.exists()


def members(club):
    rows = night_rows(club.league.nights.get())
    return {row.player.name: row.plays_for.name for row in rows if row.plays_for}


@pytest.mark.parametrize(
    ("carol", "di", "after", "corrections"),
    [
        ("Carol (for Joan)", "Di (for Ann)", {"Carol": "Joan", "Di": "Ann"}, 1),
        ("Carol", "Di (for Ann)", {"Di": "Ann"}, 1),
        ("Carol (for Ann)", "Di (for Marg)", {"Carol": "Ann", "Di": "Marg"}, 2),
    ],
)
def test_a_change_of_only_the_member_is_a_correction(
    club, bring, undo, carol, di, after, corrections
):
    sheet = "Oct 2 2025\nName,Total\n{},54\nBo,47\n{},40\n"
    bring(sheet.format("Carol (for Marg)", "Di (for Ann)"))
    mended = sheet.format(carol, di)
    asked = bring(mended)
    assert counts(asked) == {"differing": corrections, "skipped": 3 - corrections}
    assert "Carol (for Marg), 54 points" in asked["problems"][0]["message"]
    assert members(club) == {"Carol": "Marg", "Di": "Ann"}
    made = bring(mended, corrections="apply")
    assert (counts(made)["corrected"], members(club)) == (corrections, after)
    assert counts(upload(club, mended, dry_run="true").json()) == {"skipped": 3}
    undo(made)
    assert members(club) == {"Carol": "Marg", "Di": "Ann"}
    assert not club.league.players.filter(name="Joan").exists()


def test_a_stand_in_named_later_is_noticed_and_the_organisers_own_is_left(club, bring, undo):
    sheet = "Oct 2 2025\nName,Total\nCarol,54\nBo,47\nDi,40\n"
    bring(sheet)
    night = club.league.nights.get()
    di = club.league.players.get(name="Di").pk
    services.change_attendee(night, di, {"plays_for": "Ann"}, Actor())
    mended = sheet.replace("Carol", "Carol (for Marg)")
    made = bring(mended, corrections="apply")
    assert (counts(made)["corrected"], members(club)) == (1, {"Carol": "Marg", "Di": "Ann"})
    again = bring(mended)
    undo(made)
    assert members(club) == {"Carol": "Marg", "Di": "Ann"}
    undo(again)
    assert members(club) == {"Di": "Ann"}


def test_the_preview_shows_nights_and_offers_corrections(club, bring, run_background):
    bring(WEEKS)
    browser, file = club.browser(), SimpleUploadedFile("fall.csv", MENDED.encode())
    address = browser.post(f"/l/{club.slug}/imports/", {"file": file})["Location"]
    page = browser.get(address)
    assert all(said in page.text for said in ("2025: 4 players", "Di 53, Cy 52", "Ana, 45 points"))
    browser.post(address, form_with(page, "start") | {"start": ""})
    run_background()
    assert (stored(club)["2025-10-02"]["Ana"], len(stored(club))) == (45, 4)
    assert "Remove its totals" in browser.get(address).text


def test_the_command_imports_cards_and_a_question_is_refused(club, tmp_path):
    (file := tmp_path / "cards.csv").write_bytes(
        sample("tally-cards.csv").replace(b"2026", b"2025") + b"Guest,1,1,1,1,4,0\n"
    )
    call_command("import_games", club.slug, file, stdout=(out := StringIO()))
    assert "Added 1 nights and 5 totals" in out.getvalue()
    rows = night_rows(club.league.nights.get(day="2025-11-05"))
    assert [(row.points, row.lone_marches, row.player.guest) for row in rows[::2]] == [
        (38, 1, False),
        (29, 0, False),
        (4, 0, True),
    ]
    refusal = upload(club, "Name,Oct 2,Oct 9\nAnn,54,50\nBob,47,58\n").json()
    assert (refusal["code"], refusal["questions"][0]["about"]) == ("answer_needed", "year")


def written(nights, random):
    """The nights as a sheet, in one of three layouts and any order."""
    names = sorted({name for own in nights.values() for name in own})
    random.shuffle(names)
    across = [
        ["Name", *nights],
        *([n, *(own.get(n, "-") for own in nights.values())] for n in names),
    ]
    long = [[day, n, own[n]] for n in names for day, own in nights.items() if n in own]
    blocks = [
        row for day, own in nights.items() for row in ([day], ["Name", "Total"], *own.items())
    ]
    rows = random.choice([across, [["Date", "Player", "Points"], *long], blocks])
    return "\n".join(",".join(map(str, row)) for row in rows)


@pytest.mark.parametrize("seed", range(4))
def test_a_sheet_that_grows_and_is_mended_ends_with_the_true_totals(club, bring, undo, seed):
    random, truth, sheets, imports = Random(seed), {}, [], []
    names = ["Ana", "Bruno", "Cyril", "Dinah", "Edith", "Flo", "Gus", "Hal"]
    for week in range(4):
        for own in list(truth.values())[week % 2 :: 2]:
            own[random.choice(sorted(own))] += 20
        day = str(date(2025, 10, 2) + timedelta(weeks=week))
        truth[day] = {name: random.randint(40, 59) for name in random.sample(names, 6)}
        sheets.append(written(truth, random))
        imports += [
            bring(each, corrections="apply") for each in (sheets[-1], random.choice(sheets))
        ]
        assert stored(club) == truth
    random.shuffle(imports)
    for made in imports:
        undo(made)
    assert (club.league.nights.count(), club.league.players.count()) == (0, 0)


def test_our_own_sheet_by_week_takes_no_penalty_twice(club, bring):
    club.organiser.call("PATCH", f"{club.path}ranking/", {"metrics": ["night_points"]})
    bring(WEEKS)
    night, ana = club.league.nights.earliest("day"), club.league.players.get(name="Ana")
    services.change_attendee(night, ana.pk, {"adjustment": -2}, Actor())
    again = bring(WEEKS.replace("Ana,54", "Ana,52"), corrections="apply")
    assert counts(again) == {"skipped": 10}
    assert stored(club)["2025-10-02"]["Ana"] == 52
