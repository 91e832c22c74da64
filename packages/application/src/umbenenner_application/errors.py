"""What can go wrong, by who has to act. Each message is translated and ready to show."""

from umbenenner_domain.reasons import N_, Reason


class UserError(Exception):
    """A cause that the user can remove. It is shown without a traceback."""


class UsageError(UserError):
    """Wrong arguments or settings."""


class Unavailable(UserError):
    """A folder, the database or the provider cannot be used right now. No document is to blame."""


class Busy(UserError):
    """Another run is active."""


class Cancelled(UserError):
    """The user has ended the work, and so needs no more than a mention of it."""


class DocumentFault(Exception):
    """This one document cannot be named. `final` says that waiting will not help."""

    def __init__(self, reason: Reason, final: bool = False) -> None:
        super().__init__(reason, final)
        self.reason = reason
        self.final = final


class NoDocument(DocumentFault):
    """Nothing is wrong with the file, but there is nothing in it to file. It is skipped."""


def unforeseen(error: BaseException) -> DocumentFault:
    """So that it costs one document, and not all that follow."""
    text = N_("Naming failed with an unforeseen error ({0}).")
    return DocumentFault(Reason("unforeseen", text, (type(error).__name__,)))
