"""Where a file is written until it is whole."""

import uuid
from pathlib import Path


def temporary_in(folder: Path) -> Path:
    """A new name that no listing shows. Not with a dot: Samba marks such a file hidden, and renaming keeps that."""
    return folder / f"~${uuid.uuid4().hex[:12]}.tmp"
