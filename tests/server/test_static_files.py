import gzip
from urllib.parse import urljoin

import brotli
import pytest
from django.http import HttpResponse, JsonResponse
from django.templatetags.static import static

from euchre_league.server import static_files
from euchre_league.server.compression import CompressionMiddleware
from tests.support.processes import ROOT

SITE_CSS = (ROOT / "euchre_league/base/static/base/site.css").read_bytes()


@pytest.mark.parametrize(
    ("offered", "encoding", "unpack"),
    [
        ("gzip, deflate, br", "br", brotli.decompress),
        ("gzip, br;q=0", "gzip", gzip.decompress),
        ("", None, bytes),
    ],
)
def test_a_file_is_compressed_and_kept_for_good(client, offered, encoding, unpack):
    answer = client.get(static("base/site.css"), headers={"Accept-Encoding": offered})
    assert answer.get("Content-Encoding") == encoding
    assert unpack(answer.getvalue()) == SITE_CSS
    assert answer["Cache-Control"] == "public, max-age=31536000, immutable"
    assert "Accept-Encoding" in answer["Vary"]
    assert len(answer.serialize_headers()) < 200  # A page pays this for each of its modules.


def test_a_change_to_an_imported_module_moves_its_address(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]

    def imported_from(text):
        (tmp_path / "sums.js").write_text(text)
        static_files.version.cache_clear()
        return urljoin(static("table.js"), "./sums.js")

    try:
        assert imported_from("1") == imported_from("1") != imported_from("2")
    finally:
        static_files.version.cache_clear()


def test_only_the_current_hash_is_kept_and_an_old_one_gets_no_new_code(client):
    assert client.get("/static/base/share.js")["Cache-Control"] == "max-age=0, public"
    old = client.get("/static/0123456789/base/share.js")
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
