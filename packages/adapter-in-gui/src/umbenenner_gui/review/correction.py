"""Correct or cut one filed document."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.filing.revisions import Revisions
from umbenenner_application.history.records import Document
from umbenenner_application.language import _
from umbenenner_application.reviewing.likewise import Offer
from umbenenner_domain.fields import Fields
from umbenenner_gui.review.cutting import CutEditor
from umbenenner_gui.review.editor import Editor
from umbenenner_gui.review.likewise import LikewiseDialog
from umbenenner_gui.revising import report
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog, inform
from umbenenner_gui.widgets.parts import button


class _RevisingDialog(Dialog):
    """It stays open until its work is done. `tally` has a place for the number of documents."""

    def __init__(self, session: Session, parent: QWidget, title: str, tally: str) -> None:
        super().__init__(parent, title)
        self._session = session
        self._owner = parent
        self._tally = tally

    def reject(self) -> None:
        if self.isEnabled():
            super().reject()

    def _revise(self, work: Callable[[], Revisions]) -> None:
        self.setEnabled(False)
        self._session.corrections.run(work, self._saved, self._failed)

    def _saved(self, result: Revisions) -> None:
        self.accept()
        self._session.documents_changed.emit()
        report(self._session, self._owner, result, self._tally)

    def _failed(self, error: UserError) -> None:
        self.setEnabled(True)
        inform(self, self.windowTitle(), str(error))


class CorrectionDialog(_RevisingDialog):
    def __init__(self, session: Session, parent: QWidget, document: Document) -> None:
        super().__init__(session, parent, _("Correct the document"), _("Renamed: {0}."))
        self.editor = Editor(session, _("Save (Enter)"), button(_("Cancel"), self.reject))
        self.editor.confirmed.connect(self._save)
        self.present(self.editor, size=(1120, 720))
        self.editor.show_document(document)
        self.editor.load_senders()
        self.editor.form.focus_on_doubt()

    def _save(self, document: Document, fields: Fields) -> None:
        correct = self._session.app.correct
        self._revise(lambda: correct.execute(document.id, fields, document.fields))

    def _saved(self, result: Revisions) -> None:
        def offer(offers: list[Offer]) -> None:
            if offers:
                LikewiseDialog(session, owner, offers)

        session, owner = self._session, self._owner
        super()._saved(result)
        session.lane(owner).run(partial(session.app.likewise.offers, result.items[0]), offer, session.mention)


class CutDialog(_RevisingDialog):
    def __init__(self, session: Session, parent: QWidget, document: Document) -> None:
        super().__init__(session, parent, _("Cut the PDF"), _("Cut into {0}."))
        self.editor = CutEditor(session, button(_("Cancel"), self.reject))
        self.editor.confirmed.connect(self._cut)
        self.present(self.editor, size=(1120, 720))
        self.editor.show_document(document)
        self.editor.setFocus()

    def _cut(self, document: Document, at: tuple[int, ...]) -> None:
        recut = self._session.app.recut
        self._revise(lambda: recut.split(document.id, at)) if at or document.cuts else self.reject()
