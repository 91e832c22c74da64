"""Konfiguration: the form, its dirty state and its lock."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from PySide6.QtWidgets import QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.language import _
from umbenenner_application.models.use_cases import ModelCatalogue
from umbenenner_application.settings.keys import Settings
from umbenenner_application.shell.draft import ADDRESS, API_KEY, MODEL, Draft, label_of
from umbenenner_gui.configuration.fields import ModelField
from umbenenner_gui.configuration.form import SettingsForm
from umbenenner_gui.configuration.unknown_keys import UnknownKeys
from umbenenner_gui.outside import show_outside
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import MARGIN, allow, button, column, label, row, set_tone, shortcut
from umbenenner_gui.wording import plain

T = TypeVar("T")


class ConfigurationTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._asking = session.lane(self, latest_only=True)
        self._saving = False
        self._seen = session.state.status.settings
        self._obstacle: str | None = None
        self.draft = Draft(Path())
        self.lock_banner, self.faults = Banner("warning"), Banner("bad")
        self.unknown = UnknownKeys()
        self.unknown.dropped.connect(lambda key: self._take(self.draft.drop(key)))
        self.test_button = button(_("Test the connection"), self._test)
        self.answer = label()
        self.form = SettingsForm({MODEL: row(self.test_button, self.answer, gap=12, grow=self.answer)})
        self.form.edited.connect(self._edit)
        self.form.inboxes.edited.connect(lambda inboxes: self._take(self.draft.with_inboxes(inboxes)))
        self.model = cast(ModelField, self.form.fields[MODEL])
        self.model.list_wanted.connect(self._list_models)
        self.state = label("", "muted")
        self.file_button = button(
            _("Open the file"), lambda: show_outside(session.background, self.draft.file), "quiet"
        )
        self.discard_button = button(_("Discard"), self.discard)
        self.save_button = button(_("Save"), self.save, "primary")
        foot = row(self.state, self.file_button, self.discard_button, self.save_button, grow=self.state)
        self.setLayout(
            column(self.lock_banner, self.faults, self.unknown, self.form, foot, margin=MARGIN, grow=self.form)
        )
        self.setFocusProxy(self.form)
        shortcut(self, "Ctrl+S", self.save_button.click)
        session.refreshed.connect(self._draw)
        session.opened.connect(self.reload)
        session.settings_saved.connect(self.reload)

    def reload(self) -> None:
        """Show the file as it is now, unless the user is editing."""

        def loaded(draft: Draft) -> None:
            if not self.draft.is_dirty() and draft != self.draft:
                self._show(draft)
                for name in list(draft.problems())[:1]:
                    self.form.go_to(name)

        self._session.settings_lane.run(self._session.shell.configuration.load, loaded)

    def discard(self) -> None:
        self._show(self.draft.discard())
        self.reload()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        session, draft = self._session, self.draft

        def saved(now: Draft) -> None:
            self._saving = False
            self._show(now)
            session.change(repaired=session.context is None)
            in_force = session.controls.manual_run is None
            session.notice.emit(
                _("The configuration is saved and in force.") if in_force else _("The configuration is saved.")
            )
            then()

        def failed(error: UserError) -> None:
            self._saving = False
            self._draw()
            session.background.failed.emit(error)

        self._saving = True
        self._draw()
        session.settings_lane.run(lambda: session.shell.configuration.save(draft), saved, failed)

    def _show(self, draft: Draft) -> None:
        self.form.show_values(draft)
        self.faults.say("\n".join([_("Please mend this in the file itself:"), *draft.faults[:4]]) * bool(draft.faults))
        self._take(draft)

    def _edit(self, name: str, text: str) -> None:
        draft = self.draft.edit(name, text)
        if name != API_KEY and draft.text(API_KEY) != self.draft.text(API_KEY):
            self.form.fields[API_KEY].show_text(draft.text(API_KEY))
        self._take(draft)

    def _take(self, draft: Draft) -> None:
        self.draft = draft
        self._obstacle = next((f"{label_of(key)}: {plain(text)}" for key, text in draft.obstacles().items()), None)
        self.answer.clear()
        self.form.show_verdict(draft)
        self.unknown.show_draft(draft)
        # With a mistake in the address, the settings would name the provider's own, and send the key there.
        for control in (self.test_button, self.model.list_button):
            control.setEnabled(draft.problems().keys().isdisjoint((ADDRESS, API_KEY)))
        self._session.change(dirty=draft.is_dirty())

    def _test(self) -> None:
        self._ask(lambda models, settings: models.test_connection(settings), lambda text: self._answer(text, "good"))

    def _list_models(self) -> None:
        def listed(names: list[str]) -> None:
            self._answer("" if names else _("The provider lists no models. Type the name."), "quiet")
            self.model.offer(names)

        self._ask(lambda models, settings: models.list_models(settings), listed)

    def _ask(self, question: Callable[[ModelCatalogue, Settings], T], done: Callable[[T], object]) -> None:
        """With the values of the form, saved or not. The answer is dropped once they have changed."""
        draft, models = self.draft, self._session.shell.models
        self._answer(_("Asking the provider …"), "quiet")
        self._asking.run(
            lambda: question(models(), draft.settings()),
            lambda answer: draft is self.draft and done(answer),
            lambda error: self._answer(str(error), "bad") if draft is self.draft else None,
        )

    def _answer(self, text: str, tone: str) -> None:
        self.answer.setText(plain(text))
        set_tone(self.answer, tone)

    def _draw(self) -> None:
        session, dirty = self._session, self.draft.is_dirty()
        locked = session.controls.configuration_locked
        text = _(
            "⚠ Configuration locked – the scheduler is running (or a run is active).\n"
            "Stop the scheduler or wait for the run to make changes."
        )
        self.lock_banner.say(text if locked else None)
        self.form.set_locked(locked or self._saving)
        self.unknown.setEnabled(not (locked or self._saving))
        unchanged = None if dirty and not self._saving else _("There are no unsaved changes.")
        allow(self.save_button, text if locked else unchanged or self._obstacle)
        self.discard_button.setEnabled(dirty and not self._saving)
        self.file_button.setEnabled(not locked)
        self.state.setText(self._obstacle or _("There are unsaved changes.") if dirty else str(self.draft.file))
        set_tone(self.state, "bad" if self._obstacle else "warning" if dirty else "")
        if session.state.status.settings != self._seen:  # the scheduler writes its keys itself
            self._seen = session.state.status.settings
            self.reload()
