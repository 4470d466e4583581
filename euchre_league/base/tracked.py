"""Rows that note their own changes, for the list in `euchre_league.changes`.

Each write clears the row's `listed` in the same statement, so it costs no query, and no service
has to remember it.
"""

from collections.abc import Collection
from typing import Any, ClassVar, TypeVar

from django.db import models, transaction
from django.dispatch import Signal

Row = TypeVar("Row", bound="Tracked")

# Sent once for all the `rows` of a deletion, before it and inside its transaction.
about_to_delete = Signal()


class TrackedQuerySet(models.QuerySet[Row]):
    def update(self, **columns: Any) -> int:
        return super().update(**self.model.flags_for(columns) | columns)

    def delete(self) -> tuple[int, dict[str, int]]:
        with transaction.atomic():
            about_to_delete.send(self.model, rows=self)
            return super().delete()

    def list_again(self) -> None:
        """Note a change to these rows' answers that was written to some other table."""
        self.update(listed=False)


class Tracked(models.Model):
    """A row whose changes programs can follow."""

    # Columns that no answer shows.
    UNSHOWN: ClassVar[Collection[str]] = ()
    # Columns that other rows' answers show too. A model that has any needs `shared_listed`.
    SHARED: ClassVar[Collection[str]] = ()

    # False from a write until a reader of the league's changes has listed it.
    listed = models.BooleanField(default=False, editable=False)

    objects = TrackedQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        named = options.get("update_fields")
        columns = {each.name for each in self._meta.concrete_fields} if named is None else {*named}
        if self.pk is None or (named is not None and self._is_stored(columns & {*self.SHARED})):
            columns -= {*self.SHARED}
        flags = self.flags_for(columns)
        for name, value in flags.items():
            setattr(self, name, value)
        if named is not None:
            options["update_fields"] = [*named, *flags]
        super().save(**options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with transaction.atomic():
            about_to_delete.send(type(self), rows=type(self).objects.filter(pk=self.pk))
            return super().delete(*args, **options)

    @classmethod
    def flags_for(cls, columns: Collection[str]) -> dict[str, bool]:
        """The flags that a write of these columns clears."""
        if any(each in cls.SHARED for each in columns):
            return {"listed": False, "shared_listed": False}
        return {} if all(each in cls.UNSHOWN for each in columns) else {"listed": False}

    def _is_stored(self, columns: Collection[str]) -> bool:
        """Whether the database has these values already."""
        values = {name: getattr(self, name) for name in columns}
        return not values or type(self).objects.filter(pk=self.pk, **values).exists()


def unlisted_index(name: str) -> models.Index:
    """The index that finds a league's changed rows without reading its others."""
    return models.Index(fields=["league", "id"], condition=models.Q(listed=False), name=name)
