from ipaddress import ip_network

import pytest

from euchre_league.server.middleware.proxy import trusted_proxy


@pytest.mark.parametrize(
    ("peer", "forwarded", "caller", "scheme"),
    [
        ("127.0.0.1", "203.0.113.5", "203.0.113.5", "https"),
        ("::ffff:127.0.0.1", "2001:db8::5", "2001:db8::5", "https"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.5, 10.0.0.2", "203.0.113.5", "https"),
        ("127.0.0.1", "unknown", "127.0.0.1", "https"),
        ("203.0.113.5", "198.51.100.1", "203.0.113.5", "http"),
    ],
)
def test_only_a_configured_proxy_is_believed(rf, settings, peer, forwarded, caller, scheme):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1"), ip_network("10.0.0.0/8")]
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    seen = trusted_proxy(lambda request: request)(rf.get("/", REMOTE_ADDR=peer, headers=headers))
    assert (seen.META["REMOTE_ADDR"], seen.scheme) == (caller, scheme)
    assert "HTTP_X_FORWARDED_FOR" not in seen.META
