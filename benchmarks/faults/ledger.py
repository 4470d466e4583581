"""What the server acknowledged, kept apart from the server."""

from dataclasses import dataclass, field

from benchmarks.phone import Json


@dataclass
class Ledger:
    # By game: its players, and its hands as they were last sent.
    players: dict[str, list[str]] = field(default_factory=dict)
    hands: dict[str, list[Json]] = field(default_factory=dict)
    # By import: its league, its id, and the number of games in its file.
    imports: list[tuple[Json, str, int]] = field(default_factory=list)
    answers: int = 0
    retries: int = 0
