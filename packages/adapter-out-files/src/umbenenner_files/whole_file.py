"""Write a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from umbenenner_application.filing.temporaries import temporary_in
from umbenenner_files.faults import patiently


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a temporary path, readable by its owner alone, that takes the file's place when the block succeeds."""
    file = Path(os.path.realpath(file))
    temporary = temporary_in(file.parent)
    temporary.touch(mode=0o600, exist_ok=False)
    try:
        yield temporary
        with temporary.open("r+b") as stream:
            os.fsync(stream.fileno())
        patiently(lambda: os.replace(temporary, file))
    finally:
        temporary.unlink(missing_ok=True)
