import re
import socket
import threading
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from euchre_league.accounts import mail as accounts_mail
from euchre_league.base import rate_limits
from tests.support.accounts import PASSWORD, another_device, is_signed_in, sign_up
from tests.support.organising import words
from tests.support.smtp import mail_server

NEW = "order it up, partner"


@pytest.fixture
def inbox(db, settings, monkeypatch):
    monkeypatch.setattr(accounts_mail, "SECONDS_TO_ANSWER", 0)
    with mail_server() as (port, received):
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
        settings.MAIL_IS_SET_UP, settings.PUBLIC_URL = True, "https://euchre.example"
        yield received


def ask(address, **headers):
    answer = Client(headers=headers).post("/account/reset/", {"email": address}, follow=True)
    for thread in senders():
        thread.join()
    return answer


def senders():
    return [each for each in threading.enumerate() if each.name == accounts_mail.THREAD_NAME]


def use_link_in(text):
    client, link = Client(), re.search(r"/account/reset/\S+", text)[0]
    address = client.get(link, follow=True).request["PATH_INFO"]
    return words(client.post(address, {"password": NEW, "again": NEW}, follow=True))


def test_a_mailed_link_sets_a_new_password_once(client, inbox):
    sign_up(client, email="ana@example.org")
    ask("ANA@example.org")
    (mail,) = inbox
    assert mail["To"] == "ana@example.org"
    assert "https://euchre.example/account/reset/" in mail.get_content()
    assert "Your password is changed." in use_link_in(mail.get_content())
    assert "This link has been used" in use_link_in(mail.get_content())
    assert (is_signed_in(another_device(password=NEW)), is_signed_in(client)) == (True, False)


def test_the_mail_is_in_the_readers_language(client, inbox):
    sign_up(client, email="ana@example.org")
    ask("ana@example.org", accept_language="fr")
    assert "nouveau mot de passe" in inbox[0]["Subject"]


def test_an_unknown_address_gets_the_same_page_and_no_mail(client, inbox):
    sign_up(client, email="ana@example.org")
    assert words(ask("bo@example.org")) == words(ask("ana@example.org"))
    assert len(inbox) == 1


def test_an_address_is_added_later_with_the_password(client, inbox):
    sign_up(client)
    for password, mails in (("wrong", 0), (PASSWORD, 1)):
        client.post("/account/email/", {"email": "ana@example.org", "current": password})
        ask("ana@example.org")
        assert len(inbox) == mails


def test_mail_to_one_address_is_limited(client, inbox, settings, monkeypatch):
    sign_up(client, email="ana@example.org")
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "MAILS_TO_ACCOUNT", rate_limits.Rate(1, rate_limits.HOUR))
    assert [ask(f"{name}@example.org").status_code for name in ("ana", "Ana")] == [200, 429]
    assert len(inbox) == 1


def test_a_mail_server_that_is_down_is_logged(client, inbox, settings, caplog):
    sign_up(client, email="ana@example.org")
    with mail_server() as (settings.EMAIL_PORT, _unused):
        pass
    assert ask("ana@example.org").status_code == 200
    assert "was not sent" in caplog.text


@pytest.mark.parametrize(
    "odd",
    [
        {"EMAIL_HOST_USER": "ana", "EMAIL_HOST_PASSWORD": "hélène"},
        {"DEFAULT_FROM_EMAIL": "Euchre, League <a@b@c>"},
        {"DEFAULT_FROM_EMAIL": "a@b\nc"},
    ],
)
def test_odd_mail_settings_show_no_account(client, inbox, settings, caplog, odd):
    sign_up(client, email="ana@example.org")
    for name, value in odd.items():
        setattr(settings, name, value)
    known, unknown = ask("ana@example.org"), ask("bo@example.org")
    assert (known.status_code, words(known)) == (200, words(unknown))
    assert "was not sent" in caplog.text


def test_the_answer_does_not_wait_for_a_silent_mail_server(client, inbox, settings):
    sign_up(client, email="ana@example.org")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_PORT = silent.getsockname()[1]
        assert client.post("/account/reset/", {"email": "ana@example.org"}).status_code == 302
        (sending,) = senders()
        silent.settimeout(30)
        silent.accept()[0].close()
    sending.join()


def test_without_mail_a_command_gives_the_link(client, db):
    sign_up(client)
    assert "./run reset_password" in words(ask("ana@example.org"))
    printed = StringIO()
    call_command("reset_password", "Ana", stdout=printed)
    use_link_in(printed.getvalue())
    assert is_signed_in(another_device(password=NEW))
    with pytest.raises(CommandError, match="No account is called bo"):
        call_command("reset_password", "bo")
