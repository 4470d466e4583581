"""tools/translations.py, on a project of two small apps."""

import gettext
import json

import pytest

from tests.support.processes import program
from tools import translations

SOURCE = """
_("Dealer: %(name)s")
pgettext("tab", "Games")
ngettext("One hand", "%(count)s hands", count)
"""
FRENCH = {
    "Dealer: %(name)s": "Donneur : %(name)s",
    "One hand": ["%(count)s main", "%(count)s mains"],
    "Undo": "Annuler",
    "[tab] Games": "Parties",
}


@pytest.fixture
def games(tmp_path):
    program("xgettext", "gettext")
    for app in ("games", "events"):
        (tmp_path / "euchre_league" / app / "templates").mkdir(parents=True)
        (tmp_path / "euchre_league" / app / "__init__.py").touch()
    folder = tmp_path / "euchre_league/games"
    (folder / "views.py").write_text(SOURCE)
    (folder / "templates/table.html").write_text('{% load i18n %}{% translate "Undo" %}')
    return folder


@pytest.fixture
def run(games, tmp_path, capsys):
    def run(*arguments, french=None, encoding="utf-8"):
        if french is not None:
            (tmp_path / "fr.json").write_text(json.dumps(french, ensure_ascii=False), encoding)
            arguments += (str(tmp_path / "fr.json"),)
        status = translations.main(list(arguments), tmp_path)
        return status, "".join(capsys.readouterr())

    return run


def test_missing_lists_the_strings_of_code_and_templates(run):
    assert json.loads(run("missing", "games")[1]) == dict.fromkeys(FRENCH, "") | {
        "One hand": ["", ""]
    }
    status, told = run("check")
    assert status == 1 and "games: untranslated: 'Undo'" in told


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_filled_french_is_compiled_with_its_no_break_spaces(run, games, encoding):
    assert run("fill", "games", french=FRENCH, encoding=encoding) == run("check") == (0, "")
    compiled = gettext.translation("django", games / "locale", ["fr"])
    assert compiled.gettext("Dealer: %(name)s") == "Donneur\xa0: %(name)s"
    assert compiled.pgettext("tab", "Games") == "Parties"
    assert compiled.ngettext("One hand", "", 0) == "%(count)s main"


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ({"Dealer: %(name)s": "Donneur : %(nom)s"}, "placeholders differ"),
        ({"One hand": "Une main"}, "needs two forms"),
        ({"Redo": "Rétablir"}, "not in the source"),
    ],
)
def test_one_mistake_stores_nothing(run, games, mistake, reason):
    status, told = run("fill", "games", french=FRENCH | mistake)
    assert status == 1 and reason in told
    assert not (games / "locale").exists()


def test_update_mends_an_obsolete_string_and_a_stale_compiled_file(run, games):
    run("fill", "games", french=FRENCH)
    (games / "templates/table.html").unlink()
    (games / "locale/fr/LC_MESSAGES/django.mo").write_bytes(b"")
    assert run("check") == (1, "games: obsolete: 'Undo'\ngames: stale django.mo: run update\n")
    assert run("update") == run("check") == (0, "")


def test_another_app_reuses_french_and_may_not_differ(run, games):
    run("fill", "games", french=FRENCH)
    (games.parent / "events/views.py").write_text('_("Undo")')
    assert run("missing", "events") == (0, "{}\n")
    status, told = run("fill", "events", french={"Undo": "Défaire"})
    assert (status, told) == (1, "events: differs from games, which has 'Annuler': 'Undo'\n")
