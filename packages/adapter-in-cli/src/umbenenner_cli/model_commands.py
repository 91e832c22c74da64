"""`usage`, `models` and `run --estimate`."""

from typing import TYPE_CHECKING

import typer

from umbenenner_cli.session import Session

if TYPE_CHECKING:
    from umbenenner_application.runs.contract import RunRequest


def register(app: typer.Typer) -> None:
    pass


def estimate(session: Session, request: "RunRequest") -> int:
    raise NotImplementedError
