import gzip
import re
import shutil

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpResponse, JsonResponse
from django.templatetags.static import static

from euchre_league.server import static_files
from euchre_league.server.middleware.compression import CompressionMiddleware
from tests.support.processes import ROOT

SHARE_JS = (ROOT / "euchre_league/base/static/base/share.js").read_bytes()


@pytest.mark.parametrize(
    ("offered", "encoding", "unpack"),
    [
        ("gzip, deflate, br", "gzip", gzip.decompress),
        ("", None, bytes),
    ],
)
def test_a_file_is_compressed_and_kept_for_good(client, offered, encoding, unpack):
    answer = client.get(static("base/share.js"), headers={"Accept-Encoding": offered})
    assert answer.get("Content-Encoding") == encoding
    assert unpack(answer.getvalue()) == SHARE_JS
    assert answer["Cache-Control"] == "max-age=315360000, public, immutable"
    assert "Accept-Encoding" in answer["Vary"]
    assert len(answer.serialize_headers()) < 300  # A page pays this for each of its files.


def test_a_change_to_an_imported_module_moves_the_address_and_the_release(settings, tmp_path):
    (sources := tmp_path / "sources").mkdir()
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [sources]
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    (sources / "table.js").write_text('import { sum } from "./sums.js";')

    def collected(text):
        (sources / "sums.js").write_text(text)
        static_files.collect_static()
        table = tmp_path / static("table.js").lstrip("/")
        assert table.with_name(re.search(r"sums[\w.]+", table.read_text())[0]).read_text() == text
        return table.name, staticfiles_storage.manifest_hash, table.stat().st_mtime_ns

    first, again, changed = collected("1"), collected("1"), collected("2")
    assert first == again
    assert first[0] != changed[0] and first[1] != changed[1]
    shutil.rmtree(settings.STATIC_ROOT)
    assert collected("2")[:2] == changed[:2]


def test_only_the_current_hash_is_kept_and_an_old_one_gets_no_new_code(client):
    assert client.get("/static/base/share.js")["Cache-Control"] == "max-age=0, public"
    old = client.get("/static/base/share.0123456789ab.js")
    assert (old.status_code, old["Cache-Control"]) == (404, "private, no-cache")


def test_brief_json_goes_as_it_is(rf):
    game = JsonResponse({"hands": [{"maker": 1}] * 100})
    answer = CompressionMiddleware(lambda _: game)(rf.get("/", HTTP_ACCEPT_ENCODING="gzip"))
    assert answer.content.startswith(b'{"hands"')


def test_longer_json_is_gzipped_and_keeps_its_etag(rf):
    game = JsonResponse({"hands": [{"maker": 1}] * 400}, headers={"ETag": '"7"'})
    plain = game.content
    answer = CompressionMiddleware(lambda _: game)(rf.get("/", HTTP_ACCEPT_ENCODING="gzip"))
    assert (gzip.decompress(answer.content), answer["ETag"]) == (plain, '"7"')


def test_a_spreadsheet_is_not_compressed_twice(rf):
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    file = HttpResponse(b"0" * 1000, content_type=kind)
    answer = CompressionMiddleware(lambda _: file)(rf.get("/", HTTP_ACCEPT_ENCODING="gzip"))
    assert "Content-Encoding" not in answer
