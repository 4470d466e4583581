"""A league's list of changes. Its readers write it, from the rows that writers left unlisted."""

import secrets

from django.db import models

from euchre_league.leagues.models import League


class ChangeList(models.Model):
    """A league's list, made when it is first read. Its readers take turns by this row's lock."""

    league = models.OneToOneField(League, models.CASCADE, primary_key=True, related_name="+")
    last_turn = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"changes of league {self.league_id}"


def new_token() -> str:
    return secrets.token_hex(8)


class Turn(models.Model):
    """One reader's addition to a list. A cursor holds its token, and expires if the row goes.

    A restore empties this table. One made by other means still loses the turns since its backup.
    """

    change_list = models.ForeignKey(ChangeList, models.CASCADE, related_name="+", db_index=False)
    number = models.BigIntegerField()
    token = models.CharField(max_length=16, default=new_token, unique=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["change_list", "number"], name="one_turn_a_number")
        ]

    def __str__(self) -> str:
        return f"turn {self.number} of league {self.change_list_id}"


class Subject(models.Model):
    """The base of rows that name something that has changed, and may since have been deleted."""

    change_list = models.ForeignKey(ChangeList, models.CASCADE, related_name="+", db_index=False)
    type = models.CharField(max_length=11)
    # Its id in the API, and its row's primary key. A league's key is always its primary key.
    key = models.CharField(max_length=36)
    row = models.BigIntegerField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.type} {self.key}"


class Entry(Subject):
    """A thing's one place in the list, which moves to the end when it changes again."""

    turn = models.BigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["change_list", "type", "key"], name="one_entry_a_key")
        ]
        indexes = [models.Index(fields=["change_list", "turn", "id"], name="entry_by_turn")]


class Deletion(Subject):
    """A row that was deleted for good, and is not yet listed."""

    class Meta:
        indexes = [models.Index(fields=["change_list", "id"], name="deletion_in_order")]
