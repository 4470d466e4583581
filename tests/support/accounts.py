"""Accounts, made and entered through their pages."""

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
