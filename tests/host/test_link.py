import logging
import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from euchre_league.host.models import HostLink
from euchre_league.host.views.access import COOKIE
from euchre_league.server.logs import RedactingFormatter


def printed_link(*options):
    printed = StringIO()
    call_command("host_link", *options, stdout=printed)
    return re.search(r"http://127.0.0.1:8000(\S+)", printed.getvalue())[1]


def test_the_link_leaves_the_address_bar_and_is_kept_in_no_log_and_no_table(db):
    link, client = printed_link(), Client()
    token = link.partition("=")[2]
    answer = client.get(link, secure=True)
    assert (answer["Location"], answer["Referrer-Policy"]) == ("/host/", "no-referrer")
    cookie = answer.cookies[COOKIE]
    assert (cookie["path"], cookie["httponly"], cookie["secure"]) == ("/host/", True, True)
    page = client.get("/host/")
    assert page.status_code == 200 and token not in page.text
    assert all("no-store" in each["Cache-Control"] for each in (answer, page))
    assert token not in str(HostLink.objects.values().get())
    assert token not in RedactingFormatter().format(logging.makeLogRecord({"msg": f"GET {link}"}))


@pytest.mark.parametrize(
    "end",
    [
        printed_link,
        lambda: call_command("host_link", "--revoke", stdout=StringIO()),
        lambda: HostLink.objects.update(expires_at=timezone.now()),
    ],
    ids=["replaced", "revoked", "expired"],
)
def test_a_link_that_has_ended_stops_in_the_browsers_that_opened_it(db, end):
    link, client = printed_link(), Client()
    assert client.get(link, follow=True).status_code == 200
    end()
    assert [client.get(at).status_code for at in ("/host/", link)] == [404, 404]
    said = client.get(link).text
    assert "host_link" in said and "ask the organiser" not in said


def test_a_link_lasts_as_asked_and_a_wrong_length_leaves_the_old_one(db):
    printed_link("--days=2")
    with pytest.raises(CommandError, match="from 1 to 400"):
        printed_link("--days=0")
    assert round((HostLink.objects.get().expires_at - timezone.now()) / timedelta(hours=1)) == 48


def test_the_page_is_closed_on_a_shared_device(host):
    host.post("/host/close/")
    assert host.get("/host/").status_code == 404


def test_a_leagues_key_is_no_hosts_link_and_the_hosts_link_is_no_key(club, host):
    client = Client()
    client.cookies[COOKIE] = club.organiser.key
    for address in ("/host/", f"/host/open/?key={club.organiser.key}"):
        assert client.get(address).status_code == 404
    assert host.get(club.url("home")).status_code == 403
