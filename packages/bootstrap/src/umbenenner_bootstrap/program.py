"""What every way of running shares: the settings, the language and the run context."""

import logging
import sys
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from umbenenner_application.errors import UsageError, UserError
from umbenenner_application.language import _, use_language
from umbenenner_application.settings.checking import check, overrides, read
from umbenenner_application.settings.keys import Settings
from umbenenner_application.settings.ports import Entry
from umbenenner_application.settings.secrets import Secrets
from umbenenner_application.shutdown import ShutdownManager
from umbenenner_bootstrap import places
from umbenenner_bootstrap.system_language import system_language
from umbenenner_cli.options import StartOptions
from umbenenner_files.settings_file import PropertiesFile
from umbenenner_files.system_keyring import SystemKeyring

if TYPE_CHECKING:
    from umbenenner_application.context import ApplicationRunContext
    from umbenenner_bootstrap.wiring import RunContexts
    from umbenenner_files.reading.workers import PdfWorkers

log = logging.getLogger(__name__)


class Program:
    def __init__(self, shutdown: ShutdownManager) -> None:
        self.shutdown = shutdown
        self.secrets = Secrets(SystemKeyring())
        self._contexts: RunContexts | None = None
        self._context: ApplicationRunContext | None = None

    def version(self) -> str:
        from importlib import metadata

        return metadata.version("pdf-umbenenner-bootstrap")

    def settings_file(self, options: StartOptions) -> PropertiesFile:
        return PropertiesFile((options.config or places.default_settings_file()).absolute())

    def choose_language(self, options: StartOptions) -> None:
        language = "auto"
        with suppress(UserError):
            language = check(Settings, self._entries(options), self.settings_file(options).path)[0].language
        use_language(system_language() if language == "auto" else language)

    def settings(self, options: StartOptions) -> Settings:
        """As they are written, so a secret may be a reference to the keyring."""
        file = self.settings_file(options)
        if options.config and not file.exists():
            raise UsageError(_("The settings file {0} does not exist. The command init writes one.").format(file.path))
        return read(Settings, self._entries(options), file.path)

    def expect_documents(self, options: StartOptions) -> None:
        self._workers.warm_up(1, self.settings(options).ocr)

    def open(self, options: StartOptions) -> "ApplicationRunContext":
        """Built once. After a failure it may be tried again."""
        return self._context or self.open_anew(options)

    def open_anew(self, options: StartOptions) -> "ApplicationRunContext":
        """With the settings as they are now. The data folder stays the first one."""
        settings, warning = self.secrets.unlocked(self.settings(options))
        from umbenenner_bootstrap.logs import start_logging
        from umbenenner_bootstrap.wiring import RunContexts

        folder = self._contexts.data_folder if self._contexts else places.data_folder(settings)
        start_logging(folder, settings.log_level)
        self.shutdown.initialise(settings.shutdown_timeout_seconds)
        if warning:
            log.warning(warning)
            print(warning, file=sys.stderr)
        self._contexts = self._contexts or RunContexts(folder, self.shutdown, self._workers)
        before = self._context
        self._context = self._contexts.build(settings, lambda: self._settings_verdict(options, warning))
        if before and before.settings.language != settings.language:
            self.choose_language(options)
        return self._context

    @cached_property
    def _workers(self) -> "PdfWorkers":
        from umbenenner_files.reading.workers import PdfWorkers

        return PdfWorkers()

    def _entries(self, options: StartOptions) -> list[Entry]:
        return [*self.settings_file(options).entries(), *overrides(options.assignments)]

    def _settings_verdict(self, options: StartOptions, warning: str | None) -> str:
        if warning:
            raise UsageError(warning)
        file = self.settings_file(options)
        text = _("The settings are valid: {0}") if file.exists() else _("There is no {0}, so the defaults apply.")
        return text.format(file.path)
