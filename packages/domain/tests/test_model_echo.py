import pytest

from umbenenner_domain.model.echo import without_echo

SENT = "<document>\nErika Müller | IBAN DE02 1203\nBefund der Praxis für Sie\n</document>"


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("We can't take this document, as it is flagged.", "We can't take this document, as it is flagged."),
        ("Flagged: 'ERIKA Müller | IBAN DE02 1203 Befund der Praxis' (policy)", "Flagged: … (policy)"),
        (r"Bad input: M\u00fcller 1203\nBefund", "Bad input: …"),
        ("Too long: Befund der Pra", "Too long: …"),
        ("", ""),
    ],
)
def test_a_message_keeps_the_servers_words_and_loses_the_documents(message, shown):
    assert without_echo(message, SENT) == shown
