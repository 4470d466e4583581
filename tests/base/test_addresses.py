import pytest

from euchre_league.base.addresses import shareable_url

PUBLIC, LAN = "https://euchre.example.org", "http://192.168.1.20:8000"


@pytest.mark.parametrize(
    ("public", "lan", "host", "origin"),
    [
        (PUBLIC, LAN, "localhost:8000", PUBLIC),
        ("", LAN, "localhost:8000", LAN),
        ("", LAN, "[::1]:8000", LAN),
        ("", LAN, "laptop.local:8000", "http://laptop.local:8000"),
        ("", "", "127.0.0.1:8000", "http://127.0.0.1:8000"),
    ],
)
def test_a_shared_address_works_on_another_phone(rf, settings, public, lan, host, origin):
    settings.PUBLIC_URL, settings.LAN_URL = public, lan
    assert shareable_url(rf.get("/", HTTP_HOST=host), "/k/abc/") == f"{origin}/k/abc/"
