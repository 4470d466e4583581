"""Imports: each file's progress, what it has yet to store, and what it has stored."""

from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from euchre_league.events.models import Night
from euchre_league.games.models import Game
from euchre_league.leagues.models import League


class Stage(models.TextChoices):
    READING = "reading", pgettext_lazy("import", "Reading the file")
    PREVIEW = "preview", pgettext_lazy("import", "Not imported yet")
    RUNNING = "running", pgettext_lazy("import", "Importing")
    DONE = "done", pgettext_lazy("import", "Imported")
    UNDOING = "undoing", pgettext_lazy("import", "Undoing")
    UNDONE = "undone", pgettext_lazy("import", "Undone")
    FAILED = "failed", pgettext_lazy("import", "Failed")


OWED = (Stage.READING, Stage.RUNNING, Stage.UNDOING)


class Import(models.Model):
    uuid = models.UUIDField(default=uuid4, unique=True)
    league = models.ForeignKey(League, models.CASCADE, related_name="imports")
    file_name = models.CharField(max_length=100, blank=True)
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.PREVIEW, db_index=True)
    choices = models.JSONField(default=dict)
    # What to do with repeats and corrections: see `imports.plan`.
    decisions = models.JSONField(default=dict)
    # What the preview shows: see `imports.summary`.
    summary = models.JSONField(default=dict)
    # The day of the games that the file gives no date.
    day = models.DateField()
    games_found = models.IntegerField(default=0)
    games_added = models.IntegerField(default=0)
    games_skipped = models.IntegerField(default=0)
    # Of those that were skipped, the games that it changed.
    games_corrected = models.IntegerField(default=0)
    problem_count = models.IntegerField(default=0)
    # Why it failed, as `imports.describe.phrase_to_json` stores a sentence.
    fault = models.JSONField(null=True)

    # Where the task goes on from. It moves in the transaction that stores a batch.
    position = models.IntegerField(default=0)
    # Rows other than games that it added, as [model, id], and the settings it changed, for undoing.
    added = models.JSONField(default=list)
    # While a task is at work on it. If that task is killed, another starts after this moment.
    busy_until = models.DateTimeField(default=timezone.now)
    # Who said to go ahead. While this is empty, the file is only being tried.
    actor = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.file_name or str(self.uuid)

    def get_absolute_url(self) -> str:
        return reverse("exchange:import", args=[self.league.slug, self.uuid])

    @property
    def source(self) -> str:
        return f"import:{self.uuid}"


class Part(models.Model):
    """A compressed piece of an import. It is in the database so that any worker can read it."""

    class Kind(models.TextChoices):
        FILE = "file"
        GAMES = "games"
        # What becomes of each game, and the corrections made: see `imports.history`.
        PLAN = "plan"
        APPLIED = "applied"
        # The first release's plan, which an import that runs across an upgrade still has.
        SKIPS = "skips"
        # Of a league's export: its settings, players and seasons; and a night or a competition.
        FRAME = "frame"
        EVENT = "event"
        PROBLEMS = "problems"
        # Of a sheet of totals: its nights, and what is to be stored for each.
        NIGHTS = "nights"
        WRITES = "writes"

    # What a finished import keeps.
    LASTING = (Kind.PROBLEMS, Kind.PLAN, Kind.APPLIED)

    owner = models.ForeignKey(Import, models.CASCADE, related_name="parts", db_index=False)
    kind = models.CharField(max_length=8, choices=Kind)
    number = models.IntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "kind", "number"], name="one_part_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.number} of import {self.owner_id}"


class ImportedGame(models.Model):
    """A game that its owner's undo would remove, with the mark of the row that added it."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    owner = models.ForeignKey(Import, models.CASCADE, related_name="games")
    mark = models.CharField(max_length=24, blank=True)

    def __str__(self) -> str:
        return self.mark


class ImportedNight(models.Model):
    """A night as one sheet of totals listed it, for knowing it again and for undoing."""

    owner = models.ForeignKey(Import, models.CASCADE, related_name="nights")
    # Null once the night is deleted, so that the same sheet doesn't bring it back.
    night = models.ForeignKey(Night, models.SET_NULL, null=True, related_name="+")
    # As the file gives it.
    day = models.DateField(null=True)
    # Whether the owner's undo would delete the night, or put it back on another day.
    created = models.BooleanField(default=False)
    moved_from = models.DateField(null=True)
    # For each `player`'s id: the `figures` listed, those stored `before`, and whether it `changed`.
    rows = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"night {self.night_id} of import {self.owner_id}"
