"""The options that every command takes, at any place on the line."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class StartOptions:
    config: Path | None = None
    assignments: tuple[str, ...] = field(default=(), repr=False)
    json: bool = False


def split_options(arguments: Sequence[str]) -> tuple[StartOptions, list[str]] | None:
    """The shared options and the rest of the line, or None where one lacks its value.

    They are taken first, since they choose the language of the help.
    """
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--config", type=Path)
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--json", action="store_true")
    try:
        shared, rest = parser.parse_known_args(arguments)
    except argparse.ArgumentError:
        return None
    return StartOptions(shared.config, tuple(shared.set), shared.json), rest
