"""How a command ends. A signal ends it with 128 plus its number."""

from enum import IntEnum

from umbenenner_application.errors import Busy, Unavailable, UserError


class ExitCode(IntEnum):
    DONE = 0
    DOCUMENT_FAILED = 1
    USAGE = 2
    UNAVAILABLE = 3
    BUSY = 4
    NOT_RUNNING = 5
    BUG = 70


def exit_code(error: UserError) -> ExitCode:
    if isinstance(error, Busy):
        return ExitCode.BUSY
    return ExitCode.UNAVAILABLE if isinstance(error, Unavailable) else ExitCode.USAGE
