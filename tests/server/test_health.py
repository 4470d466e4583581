from euchre_league.server.models import Pulse


def test_healthz_writes_to_the_database(client, db):
    assert client.get("/healthz").status_code == 200
    assert Pulse.objects.get().part == Pulse.WEB
