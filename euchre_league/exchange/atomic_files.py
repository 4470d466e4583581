"""Writing a file so that it is whole or absent, and only its owner can read it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives an empty draft to fill, which then takes the file's place."""
    if file.exists() and not file.is_file():
        raise OSError(0, "it is not an ordinary file")
    handle, name = tempfile.mkstemp(".unfinished", dir=file.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
