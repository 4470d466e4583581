"""Reads an export's JSON an item at a time. Whole, it would take ten times its size in memory."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from euchre_league.exchange.parsers import files, limits, text
from euchre_league.exchange.parsers.results import UnreadableError
from scoring.phrases import gettext_noop

LISTS = ("players", "seasons", "presets", "games", "nights", "competitions")
LARGEST_ITEM = 4 * limits.MEGABYTE
_CHUNK = 256 * 1024
_SPACE = re.compile(r"\s*")


def _no_number(word: str) -> None:
    raise ValueError(word)


_decode = json.JSONDecoder(parse_constant=_no_number).raw_decode


def members(data: bytes) -> Iterator[tuple[str, Any]]:
    """Each top-level name with its value, or with each of its items in turn if it is in LISTS."""
    source = _Source(_opened(data))
    for _ in source.between("{", "}"):
        name = source.value()
        if not isinstance(name, str) or not source.takes(":"):
            raise source.broken()
        if name in LISTS:
            yield from ((name, source.value()) for _ in source.between("[", "]"))
        else:
            yield name, source.value()
    if source.next_letter():
        raise source.broken()


def unpacked_size(data: bytes) -> int:
    """Refuses an export that is too large. A gzip file's own note of its size can't be trusted."""
    size = 0
    with suppress(OSError, EOFError, zlib.error):  # The reading says where it is damaged.
        for chunk in _chunks(data):
            files.check_export_size(size := size + len(chunk))
    return size


def _unpacked(data: bytes) -> io.BytesIO | gzip.GzipFile:
    stream = io.BytesIO(data)
    return gzip.GzipFile(fileobj=stream) if data.startswith(files.GZIP) else stream


def _chunks(data: bytes) -> Iterator[bytes]:
    return iter(partial(_unpacked(data).read, _CHUNK), b"")


def _opened(data: bytes) -> io.TextIOWrapper:
    """UTF-8 is decoded a piece at a time: one emoji makes Python take four bytes a letter."""
    if not data.startswith(files.GZIP) and (b"\x00" in data or not _is_utf8(data)):
        data = text.decode(data).encode()
    return io.TextIOWrapper(_unpacked(data), "utf-8-sig")


def _is_utf8(data: bytes) -> bool:
    try:
        return all(codecs.iterdecode(_chunks(data), "utf-8"))
    except UnicodeDecodeError:
        return False


class _Source:
    def __init__(self, stream: io.TextIOWrapper) -> None:
        self.stream = stream
        self.held, self.at, self.size, self.lines_passed = "", 0, 0, 0

    def between(self, opening: str, closing: str) -> Iterator[None]:
        """Stops at each item, for the caller to read it."""
        if not self.takes(opening):
            raise self.broken()
        if self.takes(closing):
            return
        yield
        while self.takes(","):
            yield
        if not self.takes(closing):
            raise self.broken()

    def takes(self, letter: str) -> bool:
        found = self.next_letter() == letter
        self.at += found
        return found

    def next_letter(self) -> str:
        while True:
            self.at = _SPACE.match(self.held, self.at).end()  # type: ignore[union-attr]
            if self.at < len(self.held) or not self._read_more():
                return self.held[self.at : self.at + 1]

    def value(self) -> Any:
        self.next_letter()
        while True:
            try:
                value, end = _decode(self.held, self.at)
            except (ValueError, RecursionError):
                if len(self.held) - self.at > LARGEST_ITEM or not self._read_more():
                    raise self.broken() from None
                continue
            if end < len(self.held) or not self._read_more():  # A number may go on.
                self.at = end
                return value

    def _read_more(self) -> bool:
        try:
            more = self.stream.read(_CHUNK)
        except (OSError, EOFError, ValueError, zlib.error):
            raise self.broken() from None
        self.size += len(more)
        files.check_export_size(self.size)
        if more:
            self.lines_passed += self.held.count("\n", 0, self.at)
            self.held, self.at = self.held[self.at :] + more, 0
        return bool(more)

    def broken(self) -> UnreadableError:
        return UnreadableError(
            "damaged",
            gettext_noop("This export is cut off or damaged at line %(line)s. Download it again."),
            line=self.lines_passed + self.held.count("\n", 0, self.at) + 1,
        )
