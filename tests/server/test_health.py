from euchre_league.server.models import Pulse


def test_healthz_writes_to_the_database(client, db):
    assert client.get("/healthz").status_code == 200
    assert Pulse.objects.get().part == Pulse.WEB


def test_a_server_comes_back(start_server):
    server = start_server(own_postgres=True)
    server.kill()
    if server.postgres:
        server.postgres.kill()
        server.postgres.start()
    server.start()
    assert server.python("print(1)") == "1"
    assert server.client().get("/healthz").status_code == 200
    server.stop()
