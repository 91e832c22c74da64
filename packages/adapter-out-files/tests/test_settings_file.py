import os
import random

import pytest

from umbenenner_application.errors import UsageError
from umbenenner_files.settings_file import MAX_BYTES, PropertiesFile


@pytest.fixture
def file(tmp_path):
    return PropertiesFile(tmp_path / "settings.properties")


def values(file):
    return {entry.key: entry.value for entry in file.entries()}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("line", ["source.folder={}", " Source.Folder = {}\t", "source.folder: {}\u00a0"])
def test_a_line_means_the_same_however_it_was_typed(file, bom, ending, line):
    file.path.write_bytes((bom + ending.join([line.format(r"C:\Users\neu=ä"), "# x", "", "! y"])).encode())
    assert values(file) == {"source.folder": r"C:\Users\neu=ä"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a=1\nb=Müller".encode("cp1252"), "line 2: .*UTF-8"),
        ("a=1".encode("utf-16"), "line 1: .*UTF-8"),
        (b"a=1\n\nsecret words", "line 3: a line must be key=value"),
        (b"#" * (MAX_BYTES + 1), "larger than"),
    ],
    ids=["ansi", "utf-16", "no key", "huge"],
)
def test_an_unreadable_file_is_refused_with_the_cause(file, content, message):
    file.path.write_bytes(content)
    with pytest.raises(UsageError, match=message) as refusal:
        file.entries()
    assert "secret" not in str(refusal.value)


def test_saving_changes_only_the_edited_lines(file):
    file.path.write_bytes("\ufeff# ä\r\nb = 1\r\n#c=9\r\n\r\nunknown=x".encode())
    file.save({"b": "2", "c": "3", "d": "4"})
    assert file.path.read_bytes().decode() == "\ufeff# ä\r\nb = 2\r\n#c=9\r\nc=3\r\n\r\nunknown=x\r\nd=4\r\n"
    assert os.listdir(file.path.parent) == [file.path.name]
    assert os.name == "nt" or file.path.stat().st_mode & 0o777 == 0o600


def test_a_failed_save_leaves_the_file_as_it_was(file, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "full")

    file.create("a=1\n")
    with pytest.raises(UsageError, match="single line"):
        file.save({"a": "2\nb=3"})
    with pytest.raises(UsageError, match="exists already"):
        file.create("a=2\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UsageError, match="disk is full"):
        file.save({"a": "2"})
    assert (values(file), os.listdir(file.path.parent)) == ({"a": "1"}, [file.path.name])


def test_what_is_saved_is_read_back(file):
    chance, expected = random.Random(1), {}
    for _round in range(60):
        change = {chance.choice("abcd"): "".join(chance.choices("x =:#\\ü\u2028\x0c;", k=6)).strip()}
        file.save(change)
        expected |= change
        assert values(file) == expected
