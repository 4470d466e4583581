"""The files in deploy/, run as they are but for names, ports and folders."""

import re
import shlex
from configparser import ConfigParser

import pytest

from tests.support.client import Client
from tests.support.processes import ROOT, Process, free_port, listens, program
from tests.support.qr import read_qr_code
from tests.support.tls import make_certificate

pytestmark = pytest.mark.postgres
DEPLOY = ROOT / "deploy"
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log; events {{}}
http {{
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {site}
}}
"""


def arguments_of(unit):
    parser = ConfigParser()
    parser.read(DEPLOY / unit)
    return shlex.split(parser["Service"]["ExecStart"])[1:]


def start_nginx(folder, server, plain, secure):
    make_certificate(folder)
    site = (DEPLOY / "nginx.conf").read_text()
    for real, here in {
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen [::]:80": f"listen [::1]:{plain}",
        "listen [::]:443": f"listen [::1]:{secure}",
        "/etc/letsencrypt/live/euchre.example.org/fullchain.pem": "certificate.pem",
        "/etc/letsencrypt/live/euchre.example.org/privkey.pem": "key.pem",
        "/var/log/nginx/": "",
        "euchre.example.org": "localhost",
    }.items():
        assert real in site
        site = site.replace(real, here)
    (folder / "nginx.conf").write_text(NGINX.format(site=site))
    command = [program("nginx", "nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    return Process(command, folder / "output.log", lambda: listens(secure)).start()


@pytest.fixture
def site(start_server, tmp_path):
    plain, secure = free_port(), free_port()
    settings = dict(re.findall(r"(?m)^(\w+)=(.*)", (DEPLOY / "euchre-league.env").read_text()))
    for provided in ("DATABASE_URL", "REDIS_URL", "EUCHRE_DATA_DIR"):
        del settings[provided]
    settings["EUCHRE_PUBLIC_URL"] = f"https://localhost:{secure}"
    server = start_server(*arguments_of("euchre-web.service"), env=settings)
    assert server.worker.command[-1:] == arguments_of("euchre-worker.service")
    nginx = start_nginx(tmp_path, server, plain, secure)
    client = Client(settings["EUCHRE_PUBLIC_URL"])
    client.verify = str(tmp_path / "certificate.pem")
    yield server, client, f"http://localhost:{plain}"
    nginx.kill()


def test_a_league_is_run_through_nginx_under_tls(site, tmp_path):
    server, client, plain = site
    public = server.env["EUCHRE_PUBLIC_URL"]
    assert "no issues (0 silenced)" in server.manage("check", "--deploy").stdout
    assert client.get(f"{plain}/nowhere/").url == f"{public}/nowhere/"

    over_ipv6 = client.get(plain.replace("localhost", "[::1]"), allow_redirects=False)
    assert over_ipv6.headers["Location"] == f"{public}/"

    league = client.call("POST", "leagues/", {"name": "Tuesday Night"})
    key_link = f"/k/{league['organiser_key']}/"
    taken = client.get(key_link, allow_redirects=False)
    assert "max-age=31536000" in taken.headers["Strict-Transport-Security"]
    assert taken.cookies and all(cookie.secure for cookie in taken.cookies)

    body = {"variant": "standard", "players": ["Ana", "Bo", "Cy", "Di"], "first_dealer": 0}
    bearer = {"Authorization": f"Bearer {league['scorekeeper_key']}"}
    game = client.call("POST", f"leagues/{league['slug']}/games/", body, headers=bearer)
    assert game["url"].startswith(f"{public}/g/")
    welcome = client.get(f"/l/{league['slug']}/organise/welcome/").text
    codes = map(read_qr_code, re.findall(r'(?s)<svg class="qr".*?</svg>', welcome))
    assert f"{public}/k/{league['scorekeeper_key']}/" in codes

    form = {"name": "By form", "visibility": "private", "time_zone": "UTC"}
    form["csrfmiddlewaretoken"] = client.get("/leagues/new/").cookies["csrftoken"]
    sent = [
        client.post("/leagues/new/", data=form, headers={"Origin": origin}, allow_redirects=False)
        for origin in (public, plain)
    ]
    assert [answer.is_redirect or answer.status_code for answer in sent] == [True, 403]

    server.web.kill()
    assert client.get(key_link).status_code == 502
    logs = server.log + "".join(file.read_text() for file in tmp_path.glob("*.log"))
    assert league["organiser_key"] not in logs
