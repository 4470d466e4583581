"""Accounts, made and entered through their pages."""

import re

from django.test import Client

PASSWORD = "left bower, right bower"


def sign_up(client, name="ana", **fields):
    form = {"username": name, "password": PASSWORD, "again": PASSWORD} | fields
    return client.post("/account/sign-up/", form, follow=True)


def sign_in(client, name="ana", password=PASSWORD):
    return client.post("/account/", {"username": name, "password": password}, follow=True)


def another_device(name="ana", password=PASSWORD):
    client = Client()
    sign_in(client, name, password)
    return client


def is_signed_in(client):
    return client.get("/account/password/").status_code == 200


def add_keys(client):
    """Tick every key that the account's page offers."""
    offered = re.findall(r'name="keys" value="(\w+)"', client.get("/account/").text)
    return client.post("/account/keys/", {"keys": offered}, follow=True)
