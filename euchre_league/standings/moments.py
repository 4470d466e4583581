"""Times as whole microseconds since 1970, which JSON holds exactly."""

from datetime import UTC, datetime, timedelta

# A game's moment and id, which give the order of play.
Position = tuple[int, int]

_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_BLOCK = timedelta(days=90) // _TICK


def moment_of(when: datetime) -> int:
    return (when - _EPOCH) // _TICK


def time_of(moment: int) -> datetime:
    return _EPOCH + moment * _TICK


def block_of(moment: int) -> int:
    """The number of the 90 days that a moment is in. Ratings are stored in such blocks."""
    return moment // _BLOCK
