import pytest
from django.http import HttpResponse

from euchre_league.base.middleware.headers import safe_headers


@pytest.mark.parametrize("path", ["/nowhere/", "/api/v1/nowhere/", "/favicon.ico"])
def test_every_answer_has_a_strict_policy_and_stays_out_of_shared_caches(client, path):
    answer = client.get(path)
    assert answer["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in answer["Content-Security-Policy"]
    assert answer["Referrer-Policy"] == "same-origin"
    assert answer["Cache-Control"] == "private, no-cache"


def test_a_header_that_a_view_chose_is_kept(rf):
    answer = safe_headers(lambda _: HttpResponse(headers={"Cache-Control": "no-store"}))(
        rf.get("/")
    )
    assert answer["Cache-Control"] == "no-store"
