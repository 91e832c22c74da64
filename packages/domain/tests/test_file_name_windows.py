import pytest

from umbenenner_domain.file_names.windows import path_length, plain, safe_name, same_name_key


def test_plain_text_is_one_visible_line_in_nfc():
    assert plain(" Mu\u0308l\u00adler\r\n\tBau\u202e\0\udcff\ue000 📄 ") == "Müller Bau 📄"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('RE/2025/17: "Mai"?', "RE-2025-17 - 'Mai'"),
        ("a\\b|c:d*<e>", "a-b-c-d(e)"),
        ("Verein e.V. ", "Verein e.V"),
        (". ~$XBOX", "$XBOX"),
        ("XBOX", "XBOX"),
        ("..", ""),
        ("AUX", "AUX_"),
        ("con .txt", "con_ .txt"),
        ("COM¹.", "COM¹_"),
        ("Conrad", "Conrad"),
        ("AUX GmbH", "AUX GmbH"),
    ],
)
def test_a_name_is_readable_and_neither_hidden_nor_a_device(text, name):
    assert safe_name(text) == name


def test_windows_counts_an_emoji_twice_and_an_undecodable_byte_once():
    assert path_length("ü📄\udcff") == 4


def test_names_that_differ_in_letter_case_or_composition_are_one():
    assert same_name_key("MU\u0308LLER.PDF") == same_name_key("Müller.pdf") != same_name_key("Muller.pdf")
