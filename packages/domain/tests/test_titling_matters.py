"""What a letter is about, where no heading says so."""

import pytest
from naming_sheets import TEXT, sheet_of

from umbenenner_domain.naming.titling.key_phrases import with_key_phrases
from umbenenner_domain.naming.titling.matters import act_of, matter_of, topic_of


def letter(text, head=""):
    return sheet_of(f"{head}\n57,300 Dear Sir, // {text}")


@pytest.mark.parametrize(
    ("sketch", "topic"),
    [
        ("57,140 Strom", "Strom"),
        ("57,120 Strom", ""),
        ("57,450 Strom", ""),
        ("57,450 *Strom", "Strom"),
        ("57,450,14 Strom", "Strom"),
        ("57,520,14 Strom", ""),
        ("57,200,8 Strom", "Strom"),
        ("57,200,7 Strom", ""),
        ("57,200 Strom Tarif Probe Nord Ost Haus Zwei Links", "Strom"),
        ("57,200 Strom Tarif Probe Nord Ost Haus Zwei Links Oben", ""),
        ("57,200 Wir liefern Ihnen auch Strom", ""),
        ("57,200 Probe Strom GmbH", ""),
        ("57,200 Strom // Erdgas", ""),
        ("57,200 Strom // Stromtarif", "Strom"),
    ],
)
def test_the_topic_is_the_only_one_that_fields_and_headings_name(sketch, topic):
    assert topic_of(sheet_of(f"{sketch}\n{TEXT}"), None) == topic


def test_a_word_of_the_senders_name_is_no_topic():
    assert topic_of(sheet_of(f"57,200 Probe Strom // Erdgas\n{TEXT}"), "Probe Strom") == "Gas"


@pytest.mark.parametrize(
    ("text", "matter"),
    [
        ("Enclosed is the annual budget report.", "annual budget report"),
        ("Enclosed is a signed copy of our budget.", "budget"),
        ("Enclosed are copies budget reports.", "budget reports"),
        ('Enclosed is the "Green Budget" which you asked for.', "Green Budget"),
        ("Enclosed is the bud- // get report.", "budget report"),
        ("Thank you for sending the budget.", ""),
        ("Thank you for the parking permit.", "parking permit"),
        ("Enclosed is budget 17.", ""),
        ("Enclosed is the xqzvt wrtnxg.", ""),
        ("Thank you for your March visit.", ""),
        ("Thank you for your letter, regarding the roof.", "roof"),
    ],
)
def test_the_matter_follows_the_words_that_lead_up_to_it(text, matter):
    assert matter_of(letter(text), german=False) == matter


def test_a_german_matter_begins_with_a_noun():
    assert matter_of(letter("anbei erhalten Sie die neue Preisliste."), german=True) == "Preisliste"


@pytest.mark.parametrize(
    ("sketch", "act"),
    [
        ("57,300 Dear Sir, // I hereby resign.", "Resignation"),
        ("57,300 Dear Sir,\n290,320 I hereby resign.", "Resignation"),
        ("57,300 Dear Sir,\n300,320 I hereby resign.", ""),
        ("57,300 I hereby resign. // Dear Sir,", ""),
        ("57,300 I hereby resign.", ""),
        ("57,300 Dear Sir, // Yours sincerely // I hereby resign.", ""),
        ("57,300 Dear Sir," + " // So." * 5 + " // I hereby resign.", "Resignation"),
        ("57,300 Dear Sir," + " // So." * 6 + " // I hereby resign.", ""),
    ],
)
def test_only_the_first_lines_of_the_text_say_what_a_letter_does(sketch, act):
    assert act_of(sheet_of(sketch)) == act


def key_phrases(text, matter="", room=60, head=""):
    return with_key_phrases(matter, letter(text, head), room)


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("We saw the chimney.", "chimney"),
        ("We saw the // chimney.", "chimney"),
        ("We saw the chim- // ney.", "chimney"),
        ("We ask about chimneys.", "chimneys"),
        ("We ask about painting.", ""),
        ("We saw the painting.", "painting"),
        ("Chimney is one of the", ""),
        ("Chimney is one. Chimney is two.", "Chimney"),
        ("We saw the heavy brick garden chimney pipe.", "garden chimney pipe"),
        ("We saw the gym.", ""),
        ("We saw the chimney's top.", ""),
        ("We saw the chimney’s top.", ""),
        ("We saw the xqzvtw.", ""),
        ("We ask about Peter Chimney.", ""),
        ("We saw the Chimney.", "Chimney"),
        ("We saw the chimney and the chimneys.", "chimney"),
        ("We saw the chimney. // Yours sincerely // The Plumber", "chimney"),
    ],
)
def test_a_key_phrase_is_made_of_known_words_that_follow_an_article_or_recur(text, phrases):
    assert key_phrases(text) == phrases


def test_the_words_of_the_head_and_the_greeting_are_no_key_phrases():
    sheet = sheet_of("57,100 Chimney Works\n57,300 Dear Plumber, // We saw the chimney, the plumber and the ladder.")
    assert with_key_phrases("", sheet, 60) == "ladder"


@pytest.mark.parametrize(
    ("words_before", "again", "kept"), [(23, "", True), (24, "", False), (24, " The house.", True)]
)
def test_an_everyday_word_counts_only_in_the_opening_or_if_it_recurs(words_before, again, kept):
    assert key_phrases(f"{'so ' * words_before}the house.{again}") == ("house" if kept else "")


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("We saw the house and the chimney.", "chimney"),
        ("We saw the kitchen and the bedroom.", "kitchen"),
        ("We saw the kitchen and the bedroom, all bedrooms, and so the bedroom.", "bedroom"),
        ("We saw the kitchen" + " so" * 60 + " and the chimney.", "kitchen"),
    ],
)
def test_a_rare_word_one_that_recurs_and_an_early_one_tell_more(text, best):
    assert key_phrases(text, room=7) == best


@pytest.mark.parametrize(
    ("matter", "room", "phrases"),
    [
        ("", 60, "chimney, ladder, gutter"),
        ("roof", 60, "roof, chimney, ladder"),
        ("chimney", 60, "chimney, ladder, gutter"),
        ("roof", 13, "roof, chimney"),
        ("roof", 11, "roof"),
    ],
)
def test_up_to_three_phrases_follow_the_matter_as_far_as_there_is_room(matter, room, phrases):
    text = (
        "We saw the chimney, so as to be at the ladder"
        + " so" * 20
        + " by the gutter"
        + " so" * 40
        + " and the kitchen."
    )
    assert key_phrases(text, matter, room) == phrases


def test_the_matter_stays_before_a_key_phrase_that_opens_the_text():
    assert key_phrases("Chimney is one. Chimney is two.", "roof") == "roof, Chimney"


@pytest.mark.parametrize("word", ["gazebo", "pergola"])
def test_even_a_very_rare_word_is_a_key_phrase(word):
    assert key_phrases(f"We saw the {word}.") == word
