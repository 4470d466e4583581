"""A record together with the part of it whose points count."""

from dataclasses import dataclass

from scoring.ranking import Record


@dataclass(frozen=True)
class RecordWithPoints:
    """Variants score differently, so `scored` has only the games of the one that gives points."""

    record: Record
    scored: Record

    @property
    def points_for(self) -> int | None:
        return self.scored.points_for if self._has_points else None

    @property
    def points_against(self) -> int | None:
        return self.scored.points_against if self._has_points else None

    @property
    def _has_points(self) -> bool:
        return bool(self.scored.scored_games or not self.record.games)
