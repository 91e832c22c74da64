"""Keys and passwords in the system's keyring. The settings file then holds only a reference to each."""

import re
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.language import _
from umbenenner_application.settings.keys import KEYS, Settings, keys_of
from umbenenner_application.settings.ports import Entry, KeyringPort
from umbenenner_application.settings.value_types import Passwords, unquoted

_REFERENCE = re.compile(r"keyring:[0-9a-f]{32}")


def is_reference(key: str, value: str) -> bool:
    """Among passwords, also where only one of them is."""
    return bool(_references(key, value))


def out_of_reach(key: str) -> str:
    text = _(
        "{0} is kept in the keyring of the user who entered it, and that cannot be reached. Start the program as "
        "that user with the keyring unlocked, or enter the value again, in the window or in the settings file."
    )
    return text.format(key)


class Secrets:
    """Each value gets a new reference, so the file changes with it, and a failed save leaves the old one whole."""

    def __init__(self, keyring: KeyringPort) -> None:
        self._keyring = keyring
        # A locked keyring asks the user each time, so a refusal is remembered too.
        self._known: dict[str, str | None] = {}
        self._typed: tuple[str, ...] = ()

    def keep_in_mind(self, password: str) -> None:
        """It is tried after the saved ones, for as long as the process lives."""
        self._typed += (password,)

    def revealed(self, entry: Entry) -> Entry:
        """A reference that cannot be followed stays as it is."""
        value = entry.value
        for reference in _references(entry.key, value):
            value = value.replace(reference, self._secret(entry.key, reference) or reference)
        return replace(entry, value=value)

    def unlocked(self, settings: Settings) -> tuple[Settings, str | None]:
        """With the secrets in the place of their references, and a warning if the passwords are out of reach.

        Most documents need no password, so filing goes on. A key that is needed and out of reach raises `UsageError`.
        """
        keys, warning = keys_of(Settings), None
        name, key = keys["ai_api_key"].name, settings.ai_api_key or ""
        if is_reference(name, key):
            key = "" if settings.ai_provider == "offline" else self.revealed(Entry(name, key)).value
            if is_reference(name, key):
                raise UsageError(out_of_reach(name))
            settings = replace(settings, ai_api_key=unquoted(key) or None)
        name = keys["passwords"].name
        passwords = [password for password in settings.passwords if not is_reference(name, password)]
        for reference in filter(_REFERENCE.fullmatch, settings.passwords):
            if secret := self._secret(name, reference):
                passwords += Passwords().parse(secret, Path())
            else:
                warning = out_of_reach(name)
        return replace(settings, passwords=tuple(dict.fromkeys([*passwords, *self._typed]))), warning

    @contextmanager
    def hiding(self, edits: Mapping[str, str], before: Iterable[Entry]) -> Iterator[dict[str, str]]:
        """Gives the edits as they are to be written. What they replace in `before` then leaves the keyring."""
        hidden = dict(edits)
        added: list[str] = []
        try:
            for key, value in edits.items():
                if value and _is_secret(key) and not is_reference(key, value) and self._keyring.exists():
                    hidden[key] = f"keyring:{uuid.uuid4().hex}"
                    self._keyring.put(_name(key, hidden[key]), value)
                    added.append(_name(key, hidden[key]))
            yield hidden
        except BaseException:
            self._remove(added)
            raise
        # One that could not be read was never shown, and so the user has not chosen to give it up.
        replaced = [(old.key, each) for old in before if old.key in edits for each in _references(old.key, old.value)]
        self._remove([_name(*reference) for reference in replaced if self._secret(*reference)])

    def _secret(self, key: str, reference: str) -> str | None:
        if (name := _name(key, reference)) not in self._known:
            try:
                self._known[name] = self._keyring.get(name)
            except Unavailable:
                self._known[name] = None
        return self._known[name]

    def _remove(self, names: list[str]) -> None:
        for name in names:
            with suppress(Unavailable):
                self._keyring.remove(name)


def _references(key: str, value: str) -> list[str]:
    pieces = map(str.strip, value.split(";")) if _is_secret(key) else ()
    return list(filter(_REFERENCE.fullmatch, pieces))


def _is_secret(key: str) -> bool:
    return key in KEYS and KEYS[key].secret


def _name(key: str, reference: str) -> str:
    return f"{key} {reference}"
