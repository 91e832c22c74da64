"""What a change did, by name, for choosing what to take back."""

from collections.abc import Callable
from pathlib import PurePosixPath

from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.history.records import Document
from umbenenner_application.language import _
from umbenenner_domain.learning.teachings import Adopted, Forgotten, Merged, Shelved


def deed_text(change: Change, spelled: Callable[[str], str | None]) -> str:
    """`spelled` gives a sender's name for its key, where it can."""
    match change.teaching:
        case Merged(key, name):
            known = spelled(key)
            return (_("The sender “{0}” is now called {1}") if known else _("A sender is now called {1}")).format(
                known, name
            )
        case Forgotten(key):
            return _("The sender “{0}” was forgotten").format(spelled(key) or key)
        case Shelved(sender, folder):
            text = _("{0} got the folder {1}") if folder else _("{0} has no folder of its own any more")
            return text.format(sender, folder)
        case Adopted(lessons):
            return _("Learned from the adopted PDFs: {0}").format(", ".join(lesson.sender for lesson in lessons[:10]))
    if not change.documents:
        return ", ".join(source.path.name for source in change.sources)
    after, before = change.documents[0], change.before or change.documents[0]
    if change.action is Action.FILE:
        return _("{0} filed as {1}").format(after.source.path.name, ", ".join(map(_name, change.documents)))
    if change.action is Action.ADOPT:
        return _("{0} adopted").format(_name(after))
    if change.action is Action.RECUT:
        made = [_name(document) for document in change.documents if document.file]
        return (_("Split into {0}") if len(made) > 1 else _("Joined into {0}")).format(", ".join(made))
    if change.action is Action.DISCARD:
        return _("{0} discarded").format(_name(before))
    if _name(before) == _name(after):
        return _("{0} corrected").format(_name(after))
    old, new = (PurePosixPath(_name(document)) for document in (before, after))
    if old.name == new.name and new.parent.name:
        return _("{0} moved to {1}").format(new.name, new.parent)
    return _("{0} renamed to {1}").format(_name(before), _name(after))


def _name(document: Document) -> str:
    return document.file.path if document.file else document.source.path.name
