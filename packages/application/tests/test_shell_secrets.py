"""Keys and passwords: in the keyring where there is one, and never lost or sent astray."""

from pathlib import Path

import pytest
from scheduling_fakes import MemoryFile, MemoryKeyring

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.settings.checking import read
from umbenenner_application.settings.keys import Settings
from umbenenner_application.settings.secrets import Secrets, is_reference
from umbenenner_application.shell.configuration import ConfigurationUseCase

KEY, PASSWORDS = "ai.api.key", "pdf.passwords"


class Home:
    """Each call is a new process."""

    def __init__(self, keyring=True, provider="openai"):
        self.file, self.keyring = MemoryFile([], {"ai.provider": provider}), MemoryKeyring(keyring)
        self.file.exists = lambda: True

    def form(self):
        return ConfigurationUseCase(self.file, self.file.save, Secrets(self.keyring))

    def save(self, key, text):
        return self.form().save(self.form().load().edit(key, text))

    def run(self):
        return Secrets(self.keyring).unlocked(read(Settings, self.file.entries(), Path()))


def test_typed_secrets_go_to_the_keyring_and_come_back_for_the_form_and_for_runs():
    home = Home()
    home.save(KEY, '"sk-1"')
    home.save("owner.names", "Erika")
    draft = home.save(PASSWORDS, "eins; zwei")
    assert sorted(home.keyring.secrets.values()) == ['"sk-1"', "eins; zwei"]
    assert [is_reference(key, home.file.values[key]) for key in (KEY, PASSWORDS)] == [True, True]
    assert (draft.text(PASSWORDS), draft.in_keyring, draft.problems()) == ("eins; zwei", {KEY, PASSWORDS}, {})
    settings, warning = home.run()
    assert (settings.ai_api_key, settings.passwords, warning) == ("sk-1", ("eins", "zwei", "eins; zwei"), None)


def test_a_secret_in_the_file_works_and_stays_there_until_it_is_typed_anew():
    home = Home()
    home.file.values |= {KEY: "sk-old", PASSWORDS: "keyring:mine"}
    assert home.save("owner.names", "keyring:" + "0" * 32).problems() == {}
    settings, _warning = home.run()
    assert (settings.ai_api_key, settings.passwords, home.keyring.asked) == ("sk-old", ("keyring:mine",), 0)
    home.save(KEY, "sk-new")
    assert (list(home.keyring.secrets.values()), "sk-" in home.file.values[KEY]) == (["sk-new"], False)


def test_without_a_keyring_it_goes_to_the_file_but_not_past_a_locked_one():
    home = Home(keyring=False)
    assert (home.save(KEY, "sk-1").in_keyring, home.file.values[KEY]) == (set(), "sk-1")
    home.keyring.present = home.keyring.locked = True
    with pytest.raises(Unavailable):
        home.save(KEY, "sk-2")
    assert home.file.values[KEY] == "sk-1"


def test_a_replaced_or_cleared_secret_leaves_the_keyring_and_a_failed_save_changes_nothing():
    home = Home()
    home.save(KEY, "sk-1")
    home.save(KEY, "sk-2")
    home.file.saves_left = 0
    with pytest.raises(UsageError, match="disk full"):
        home.save(KEY, "sk-3")
    assert (list(home.keyring.secrets.values()), home.run()[0].ai_api_key) == (["sk-2"], "sk-2")
    home.file.saves_left = None
    home.save("ai.provider", "anthropic")
    assert (home.keyring.secrets, home.file.values[KEY]) == ({}, "")


def test_a_key_out_of_reach_stops_only_what_needs_it_and_follows_no_other_provider():
    home = Home()
    home.save(KEY, "sk-1")
    home.keyring.locked = True
    with pytest.raises(UsageError, match=r"^ai\.api\.key is kept in the keyring of the user"):
        home.run()
    assert home.form().load().problems()[KEY].startswith("ai.api.key is kept in the keyring")
    home.file.values["ai.provider"] = "offline"
    assert (home.run()[0].ai_api_key, home.run()[1]) == (None, None)
    home.save("ai.provider", "anthropic")
    assert home.file.values[KEY] == ""


def test_passwords_out_of_reach_are_a_warning_and_the_keyring_is_asked_once():
    home = Home(provider="offline")
    home.save(PASSWORDS, "eins")
    home.keyring.locked, home.keyring.asked, form = True, 0, home.form()
    assert (form.load().in_keyring, form.load().in_keyring, home.keyring.asked) == (set(), set(), 1)
    settings, warning = home.run()
    assert (settings.passwords, warning[:36]) == ((), "pdf.passwords is kept in the keyring")
    home.keyring.locked = False
    form.save(form.load().edit(PASSWORDS, "zwei"))
    assert sorted(home.keyring.secrets.values()) == ["eins", "zwei"]


def test_a_remembered_password_goes_to_the_keyring_and_those_in_the_file_stay_there():
    home = Home(provider="offline")
    home.file.values[PASSWORDS] = "alt"
    home.form().add_password("n;eu", remember=True)
    home.form().add_password("drei", remember=True)
    assert (home.file.values[PASSWORDS][:12], home.form().load().text(PASSWORDS)) == ("alt;keyring:", "alt;n;eu;drei")
    assert home.run()[0].passwords == ("alt", "n", "eu", "n;eu", "drei")
    home.keyring.locked = True
    assert (home.run()[0].passwords, home.run()[1] is None) == (("alt",), False)
    home.keyring.locked = False
    with pytest.raises(UsageError, match="cannot be remembered"):
        home.form().add_password(" vier", remember=True)
    home.save(PASSWORDS, "nur")
    assert list(home.keyring.secrets.values()) == ["nur"]
