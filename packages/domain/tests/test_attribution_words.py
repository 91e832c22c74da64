"""What is said of a name by its words alone."""

import pytest

from umbenenner_domain.naming.attribution.word_features import is_incomplete, word_features


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("organisation", "Probo Handel", "Probo Nordo"),
        ("only_a_trade", "Handel und Verlag", "Handel und Probo"),
        ("incomplete", "Finanzamt", "Finanzamt Nord"),
        ("authority", "Finanzamt Nord", "Probo Handel"),
        ("bank", "Probo Bank", "Probo Handel"),
        ("department", "Probo Abteilung", "Probo Handel"),
        ("job_title", "Probo Manager", "Probo Handel"),
        ("heading_word", "Probo Rechnung", "Probo Handel"),
        ("furniture_first", "Seite Probo", "The Probo"),
        ("furniture_first", "Seite Probo", "Probo Seite"),
        ("furniture_last", "Probo Nordo Seite", "Probo Seite Nordo"),
        ("street", "Probo Street", "Probo Handel"),
        ("begins_loose", "Und Probo", "The Probo"),
        ("begins_loose", "Und Probo", "Probo und"),
        ("country", "Probo Deutschland", "Probo Handel"),
        ("tiny", "PNB", "PNBO"),
        ("everyday", "Neue Stadt", "Neue Probo"),
        ("brand", "Burger King", "Burger Kong"),
        ("rare_brand", "Aldi", "Probo"),
        ("rare_brand", "Deichmann", "Total"),
        ("begins_with_brand", "Deichmann Nord", "Deichmann"),
        ("begins_with_brand", "Deichmann Nord", "Probo Deichmann"),
        ("begins_with_brand", "Deichmann Nord", "Total Nord"),
        ("ends_as_a_name", "Probo Nordo Energy", "Probo Energy Nordo"),
        ("ends_as_a_name", "Probo Energy", "Energy"),
        ("has_a_trade", "Probo Energy Nordo", "Energy Probo Nordo"),
        ("has_a_trade", "Probo Energy", "Energy"),
        ("begins_with_a_trade", "Energy Probo", "Probo Energy"),
        ("coined_then_trade", "Probo Nordo Energy", "Probo Energy Nordo"),
        ("coined_then_trade", "Probo Energy", "Green Energy"),
        ("of_pattern", "Bank of Probo", "Probo of Nordo"),
        ("of_pattern", "Bank of Probo", "Bank Probo of"),
        ("of_pattern", "Bank of Probo", "Bank of"),
        ("first_name", "Peter Probo", "Probo Peter"),
        ("first_name", "Peter Probo", "Peter"),
        ("surname", "Probo Müller", "Müller Probo"),
        ("person", "Peter Probo", "Peter Handel"),
        ("person", "Peter Probo", "Probo Peter"),
        ("person", "Peter Probo Nordo", "Peter Probo Nordo Zeto"),
        ("capitals", "PROBO NORDO", "PROBO Nordo"),
        ("lower_case", "Probo nordo", "Probo und Nordo"),
        ("figures", "Probo 24", "Probo"),
        ("odd_sign", "Probo * Nordo", "Probo & Nordo"),
        ("odd_case", "PRobo", "Probo"),
        ("ampersand", "Probo & Nordo", "Probo und Nordo"),
        ("comma", "Probo, Nordo", "Probo Nordo"),
        ("comma", "Probo - Nordo", "Probo-Nordo"),
        ("comma", "Probo – Nordo", "Probo–Nordo"),
        ("loose_end", "Probo und", "Probo und Nordo"),
        ("loose_end", "Und Probo", "Probo AB"),
        ("loose_end", "Probo B", "B Probo"),
        ("sentence_words", "Wir Probo", "Probo an Nordo"),
        ("twice", "Probo Probo", "Probo Nordo"),
        ("well_formed", "Probo Nordo", "Ihre Probo Nordo"),
    ],
)
def test_a_name_is_described_by_its_words(feature, with_it, without):
    assert [feature in word_features(text) for text in (with_it, without)] == [True, False]


def test_a_profession_alone_is_an_incomplete_name():
    assert is_incomplete(("architekten",))


@pytest.mark.parametrize(
    ("feature", "less", "more"),
    [
        ("length", "Probo", "Probo Nordo"),
        ("rarest", "Neue Sternwarte", "Neue Stadt"),
        ("mean_frequency", "Probo und Sternwarte", "Probo und Stadt"),
        ("mean_frequency", "Stadt Probo Nordo", "Stadt Probo"),
    ],
)
def test_a_name_is_measured_by_its_length_and_by_how_common_its_words_are(feature, less, more):
    assert 0 < word_features(less)[feature] < word_features(more)[feature]


@pytest.mark.parametrize(("feature", "text"), [("unknown", "Xqzvt und Stadt"), ("lower_case", "Probo nordo")])
def test_unknown_and_small_words_count_by_their_share_of_the_name(feature, text):
    assert word_features(text)[feature] == 0.5


@pytest.mark.parametrize("text", ["Bank of Probo Energy", "Neue Stadt Haus Bank Hotel Service Energy Group", "The And"])
def test_no_feature_of_a_usual_name_outweighs_the_others_by_its_scale(text):
    assert max(word_features(text).values()) < 3
