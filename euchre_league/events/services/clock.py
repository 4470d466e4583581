"""The round clock. It only shows the time: no game ends until the organiser calls time."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.events.models import MOST_MINUTES, Night
from euchre_league.events.services.locks import LockedNight, change

CLOCK_STATES = ("running", "paused", "off")


def run_clock(
    night: Night, state: str, minutes: int | None = None, *, stage: str | None = None
) -> Night:
    """Run, pause or hide the clock. With no `minutes` it resumes, or starts at a round's length."""
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise _needs_minutes()

    def work(locked: LockedNight) -> None:
        locked.check_open()
        locked.check_stage(stage)
        night = locked.night
        if not night.current_round:
            raise Problem(409, "not_started", _("No round has started yet."))
        seconds = night.seconds_left
        if minutes or seconds is None:
            seconds = (minutes or night.round_minutes or 0) * 60 or None
        if state == "off":
            set_clock(night, None)
        elif seconds is None:
            raise _needs_minutes()
        elif minutes or not (state == "running" and night.clock_ends_at):
            set_clock(night, seconds, running=state == "running")

    return change(night, work)


def set_clock(night: Night, seconds: int | None, *, running: bool = False) -> None:
    night.clock_ends_at, night.clock_paused_with = None, None if running else seconds
    if running and seconds is not None:
        night.clock_ends_at = timezone.now() + timedelta(seconds=seconds)


def _needs_minutes() -> Problem:
    return invalid("minutes", _("Give the clock 1 to %(most)s minutes.") % {"most": MOST_MINUTES})
