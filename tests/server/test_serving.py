"""Starting and stopping the real server."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import ifaddr
import pytest

from euchre_league.server import network
from tests.support.processes import listens, wait_for

pytestmark = pytest.mark.sqlite


def test_a_first_start_makes_all_it_needs_and_ctrl_c_leaves_one_whole_file(start_server):
    # Celery would obey this variable of another application's over our own setting.
    server = start_server(empty=True, start=False, env={"CELERY_BROKER_URL": "nonsense://"})
    server.web.ready = lambda: "Ctrl-C" in server.log
    server.start()
    assert server.client().get("/healthz").text == "ok\n"  # As soon as the address is shown.
    assert (server.data_dir / "secret").stat().st_mode & 0o077 == 0
    wait_for(lambda: server.sql("SELECT 1 FROM server_pulse WHERE part = 'worker'"))

    idle = socket.create_connection(("127.0.0.1", server.port))
    server.web.send(signal.SIGINT)
    assert server.web.child.wait(30) == 0
    idle.close()
    assert not listens(server.port)
    assert not (server.data_dir / "euchre.sqlite3-wal").exists()
    assert server.log.splitlines() == [
        f"Making a new database, {server.data_dir / 'euchre.sqlite3'}",
        f"Euchre League is at {server.url}/",
        "Only this computer can reach it. To let phones in, add --lan.",
        "Ctrl-C stops it.",
    ]


def test_ctrl_c_in_mid_work_is_quiet_a_start_catches_up_and_a_kill_frees_the_port(start_server):
    server = start_server()
    league = server.make_league()
    game = {"variant": "standard", "players": ["Ana", "Bo", "Cy", "Di"], "final": [10, 4]}

    def record_until_refused():
        client = server.client(league["scorekeeper_key"])
        for _ in range(2000):
            client.call("POST", f"leagues/{league['slug']}/games/", game)

    with ThreadPoolExecutor() as phones:
        for _ in range(3):
            phones.submit(record_until_refused)
        wait_for(lambda: len(server.sql("SELECT id FROM games_game")) > 20)
        server.web.send(signal.SIGINT)
        assert server.web.child.wait(30) == 0
    assert "Traceback" not in server.log
    server.start()
    assert server.standings(league)[0]["wins"] == len(server.sql("SELECT id FROM games_game"))

    server.web.child.kill()  # The parent alone.
    wait_for(lambda: not listens(server.port), "the port to be free")


def test_it_listens_on_loopback_alone(server):
    assert not listens(server.port, "127.0.0.2")


def test_lan_shows_a_qr_code_and_closing_the_window_stops_it(start_server, request):
    # Under nohup the server would inherit an order to outlive its window.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, inherited))
    server = start_server("--lan", env={"EUCHRE_LAN_URL": "http://kitchen.test:8000"})
    wait_for(lambda: "Ctrl-C" in server.log)
    assert "Phones on this network can open http://kitchen.test:8000/\n█████" in server.log
    assert listens(server.port, "127.0.0.2")
    server.web.send(signal.SIGHUP)
    server.web.child.wait(30)
    assert not listens(server.port)


def test_a_busy_port_gets_one_line(server):
    done = server.manage("--port", server.port, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == (
        f"Port {server.port} is in use. Stop what uses it, or pick another with --port.\n"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port", "eighty"], "a port is a number from 1 to 65535, not 'eighty'"),
        (["worker"], "A worker needs REDIS_URL. Without it, ./run runs its own."),
        (["lint", "spelling"], "There is no check 'spelling'."),
    ],
)
def test_a_mistaken_command_is_explained(server, arguments, message):
    done = server.manage(*arguments, check=False)
    assert done.returncode and message in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"utun3": "10.8.0.2", "en0": "172.20.10.3"}, "172.20.10.3"),
        ({"VirtualBox Host-Only": "192.168.56.1", "Intel Wi-Fi": "10.0.0.7"}, "10.0.0.7"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
    ],
)
def test_the_lan_address_is_the_one_that_phones_reach(monkeypatch, adapters, chosen):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert network.lan_address() == chosen
