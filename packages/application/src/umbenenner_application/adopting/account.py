"""An adoption in words, for the terminal and the window alike."""

from collections.abc import Sequence

from umbenenner_application.adopting.use_case import Adoption, TwoDates
from umbenenner_application.language import _, ngettext
from umbenenner_domain.file_names.windows import plain
from umbenenner_domain.habits.titles import title_patterns

_SHOWN = 3


def adoption_text(adoption: Adoption) -> list[str]:
    """The tally, and then what follows from it."""
    parts = [
        (adoption.adopted, _("adopted")),
        (adoption.known, _("known already")),
        (adoption.changed, _("moved or edited")),
        (len(adoption.unread), _("not read")),
        (adoption.left, _("not reached")),
    ]
    total, senders, removed = sum(count for count, _name in parts), len(adoption.learned), adoption.removed
    heading = ngettext("{0} PDF", "{0} PDFs", total).format(total)
    tally = f"{heading}: " + ", ".join(f"{count} {name}" for count, name in parts if count)
    lines = [tally if total else _("There is no PDF in {0}.").format(adoption.folder)]
    if removed:
        lines.append(ngettext("{0} PDF is no longer there.", "{0} PDFs are no longer there.", removed).format(removed))
    by_page = _("{0} is dated by its page, {1}, and not by its name. You can correct that in the history.")
    by_name = _("{0} is dated by its name, {1}, although its page is dated {2}. You can correct that in the history.")
    lines += _dated(by_page, adoption.misdated) + _dated(by_name, adoption.redated)
    if adoption.left:
        lines.append(_("Adopting was interrupted. Start it again to go on from here."))
    elif senders:
        text = ngettext("{0} sender was learned.", "{0} senders were learned.", senders).format(senders)
        lines.append(text + " " + _("New documents get these spellings, folders and titles."))
    elif adoption.known and not (adoption.adopted or adoption.changed):
        lines.append(_("Nothing was learned: the PDFs are known already, and none has a new name or folder."))
    elif adoption.unread and len(adoption.unread) == total:
        lines.append(_("Nothing was learned: no PDF could be read."))
    elif total:
        lines.append(_("Nothing was learned: the names and folders say nothing that the pages confirm."))
    return lines


def _dated(text: str, files: Sequence[TwoDates]) -> list[str]:
    lines = [text.format(plain(path.name), date, other) for path, date, other in files[:_SHOWN]]
    if more := len(files) - len(lines):
        text = ngettext("So is {0} more PDF.", "So are {0} more PDFs.", more)
        lines.append(text.format(more))
    return lines


def learned_rows(adoption: Adoption) -> list[tuple[str, str, str, str]]:
    """Sender, number of documents, folder and titles."""
    return [
        (lesson.sender, str(files), lesson.folder or "", "; ".join(title_patterns(lesson.titles)))
        for lesson, files in adoption.learned
    ]
