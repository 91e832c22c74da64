import pytest
from naming_sketch import knowing

from umbenenner_domain.learning.lessons import is_owner
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind
from umbenenner_domain.senders.legal_forms import opens_with_a_legal_form
from umbenenner_domain.senders.likeness import misread, one_slip_apart, related, resembles
from umbenenner_domain.senders.owner import common_recipients, is_owners_id
from umbenenner_domain.senders.spelling import name_words, sender_key, sender_keys, short_name


@pytest.mark.parametrize(
    ("printed", "short"),
    [
        ("Muster GmbH & Co KG", "Muster"),
        ("Muster GmbH & Co. KG", "Muster"),
        ("MUSTER", "Muster"),
        ("Muster & Co.", "Muster"),
        ("Muster AG Niederlassung Nord", "Muster"),
        ("  Muster \n Bau  e.K. ", "Muster Bau"),
        ("Muster UG (haftungsbeschränkt)", "Muster"),
        ("Musterkasse Anstalt des öffentlichen Rechts", "Musterkasse"),
        ("Sample, Inc.", "Sample"),
        ("Sample U.S.A., Inc.", "Sample"),
        ("Sample Pvt. Ltd.", "Sample"),
        ("CONTOH (M) SDN. BHD.", "Contoh (M)"),
        ("Hotel Probe Germany Betriebs GmbH", "Hotel Probe"),
        ("PROBE DEUTSCHLAND SE & CO. KG", "Probe"),
        ("Sample Ireland Operations Ltd", "Sample"),
        ("Sample Software PBC", "Sample Software"),
        ("Probe Vertriebs-GmbH", "Probe"),
        ("Probe Bank, Niederlassung Nord", "Probe Bank"),
        ("Blumen Probe Inh. Ida Muster", "Blumen Probe"),
        ("Sample Bank of Canada", "Sample Bank of Canada"),
        ("Finanzamt Österreich", "Finanzamt Österreich"),
        ("Radio Europa", "Radio Europa"),
        ("Probe Bau- und Vertriebs GmbH", "Probe Bau- und Vertriebs"),
        ("Probe Technik & Vertrieb", "Probe Technik & Vertrieb"),
        ("Sparkasse Filiale Nord", "Sparkasse Filiale Nord"),
        ("Europa", "Europa"),
        ("Kammer der Bauleute (KDB)", "Kammer der Bauleute"),
        ("Studio 54 GmbH", "Studio 54"),
        ("AG Musterstadt", "AG Musterstadt"),
        ("Agentur Sesam", "Agentur Sesam"),
        ("GmbH", "GmbH"),
        ("-", "-"),
        ("KAMMER DER BAULEUTE SÜD", "Kammer der Bauleute Süd"),
        ("DIE BRÜCKE", "Die Brücke"),
        ("ABC STRAßENBAU DE", "ABC Straßenbau DE"),
        ("KAB LEE BAU", "KAB Lee Bau"),
        ("BKXT NORD", "BKXT Nord"),
        ("EKUV HAUS UND HOF", "Ekuv Haus und Hof"),
        ("X.ON STROM", "X.ON Strom"),
        ("ADAC PROBAU", "ADAC Probau"),
        ("SAMPLE BANK OF Canada", "Sample Bank of Canada"),
        ("IRKTV", "IRKTV"),
        ("SCHMID", "Schmid"),
        ("PRObEMANN", "Probemann"),
        ("ProBAU", "ProBAU"),
        ("HANS MEIER", "Hans Meier"),
        ("SAMPLE'S DINER", "Sample's Diner"),
        ("ABCD", "ABCD"),
        ("ABCD Versicherung", "ABCD Versicherung"),
        ("XYZ-PROBAU Versicherung", "XYZ-Probau Versicherung"),
        ("BKKMW NORD", "BKKMW Nord"),
        ("PROBE24 BANK", "PROBE24 Bank"),
        ("myPROBE shop", "myPROBE shop"),
        ("Probe + Vertrieb", "Probe + Vertrieb"),
        ("Probe Bau- Vertrieb", "Probe Bau- Vertrieb"),
        ("Probe Central Europe", "Probe"),
        ("Probe 1 North America", "Probe 1"),
        ("Probe BANK", "Probe Bank"),
        ("Probe VISA", "Probe VISA"),
        ("Probe UND Co-op", "Probe UND Co-op"),
        ("VISA BAU", "Visa Bau"),
        ("IKEA BAU", "Ikea Bau"),
        ("UDO BAU", "Udo Bau"),
        ("DAS AMT", "Das Amt"),
        ("A. BAU", "A. Bau"),
        ("BKKMWX Nord", "BKKMWX Nord"),
        ("GROß UND KLEIN", "Groß und Klein"),
        ("GROßE Probe", "Große Probe"),
        ("PROBEMAnN", "Probemann"),
        ("PRObAU", "PRObAU"),
        ("PROBEMANn", "PROBEMANn"),
        ("PRobEMANN", "PRobEMANN"),
        ("Sample'S Diner", "Sample's Diner"),
        ("Probe Versicherungs-AG", "Probe Versicherung"),
        ("Probehaus-AG", "Probehaus"),
        ("Probo Kundenservice", "Probo"),
        ("Probe Muster PartmbB", "Probe Muster"),
        ("HAUS 17 SAN PROBINO by Muster", "Haus 17 San Probino by Muster"),
    ],
)
def test_a_short_name_has_no_legal_form_and_does_not_shout(printed, short):
    assert short_name(printed) == short


@pytest.mark.parametrize(
    "spellings",
    [
        ("Muster GmbH & Co KG", "Muster GmbH & Co. KG", "MUSTER", "muster"),
        ("Müller & Söhne", "Mueller und Soehne KG", "MULLER + SOHNE", "Mu\u0308ller u. So\u0308hne"),
        ("Groß-Bau", "Gross Bau", "GROSSBAU"),
        ("Dr. med. Ida Probe", "Frau Ida Probe"),
    ],
)
def test_spellings_of_one_sender_have_one_key(spellings):
    assert len(set(map(sender_key, spellings))) == 1


@pytest.mark.parametrize(
    ("stored", "key"),
    [
        ("Hotel Probe Germany Betriebs", "hotelprobegermanybetriebs"),
        ("Sample Software PBC", "samplesoftwarepbc"),
        ("Probe Bank Niederlassung Nord", "probebankniederlassungnord"),
        ("Sample Sdn Bhd", "sample"),
    ],
)
def test_a_stored_name_keeps_the_key_that_it_was_stored_with(stored, key):
    assert sender_key(stored) == sender_keys(stored)[0] == key


def test_a_printed_name_is_known_by_its_short_form_too():
    assert sender_keys("Probe Deutschland GmbH") == ("probedeutschland", "probe")
    assert sender_keys("Probe GmbH") == ("probe",)


def test_different_senders_have_different_keys():
    names = [
        "Finanzamt München",
        "Finanzamt Münster",
        "Finanzamt",
        "Probe 1",
        "Probe 2",
        "Herr",
        "Frau",
        "Пример",
        "例",
    ]
    assert len(set(map(sender_key, names))) == len(names)
    assert sender_key("Müller Bau GmbH") == "mullerbau"


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Probe", "Probe Bau", True),
        ("Probebau", "Probe Bau Nord", True),
        ("Probe Bau", "Probebau Nord Ost", True),
        ("Ida Probe", "Praxis Ida Probe", True),
        ("Probau", "Stadtwerke Probau", False),
        ("Probe", "Probewerk", False),
        ("Probe Bau", "Probe Handel", False),
        ("", "Probe", False),
        ("I. Probe", "Ida Probe", True),
        ("I. von Probe", "Ida von Probe", True),
        ("M. Probe", "Ida Probe", False),
        ("I. Probe", "Ida Muster", False),
        ("I.", "Ida", False),
    ],
)
def test_a_short_form_is_related_to_its_name(one, other, expected):
    assert related(name_words(one), name_words(other)) is related(name_words(other), name_words(one)) is expected


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ("probeau", True),
        ("probebaux", True),
        ("xrobebau", True),
        ("probebax", True),
        ("prxbebax", False),
        ("probeb", False),
        ("probebauxy", False),
    ],
)
def test_one_slip_is_one_letter_misread_lost_or_added(other, expected):
    assert one_slip_apart("probebau", other) is one_slip_apart(other, "probebau") is expected


def test_short_names_are_never_a_slip_apart():
    assert (one_slip_apart("abcdef", "abcdeg"), one_slip_apart("abcdefg", "abcdef")) == (False, True)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Herrn MAX MUSTERMANN", True),
        ("Mustermann, Max", True),
        ("M. Mustermann", True),
        ("Max Peter Mustermann", True),
        ("Erika und Max Mustermann", True),
        ("Erika & Max Mustermann", True),
        ("Probe-Bau GmbH", True),
        ("Erika Mustermann", False),
        ("Erika und Tim Mustermann", False),
        ("Autohaus Max Mustermann", False),
        ("Max Mustermann Bau", False),
        ("Neue Probebau", False),
        ("Mustermann", False),
        ("", False),
    ],
)
def test_the_owner_is_recognised_in_the_usual_forms_of_a_name(name, expected):
    assert is_owner(name, knowing(owner_names=("Max Mustermann", "Probebau", ""))) is expected


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("probe", "proba", True),
        ("prob", "prob", False),
        ("xxobebau", "probebau", True),
        ("probebxx", "probebau", True),
        ("xrobebax", "probebau", False),
        ("prxxxbau", "probebau", False),
        ("prxxebaa", "probebau", False),
        ("probbau", "probebau", True),
        ("xprobebau", "probebau", True),
        ("probexxxxbau", "probebau", False),
    ],
)
def test_two_readings_of_a_name_share_an_end_and_three_letters_in_four(one, other, expected):
    assert misread(one, other) is expected


def test_a_key_resembles_an_earlier_one_that_holds_it_unless_it_is_very_short():
    assert [resembles(key, "probebau") for key in ("probebau", "ebau", "bau", "handel")] == [True, True, False, False]
    assert resembles("db", "db")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Mustermann, Erika", True),
        ("Erika Muster Mann", True),
        ("E. Mustermann", True),
        ("Erika M. Mustermann", True),
        ("Erika Maria Mustermann", True),
        ("Erika Maria Anna Mustermann", True),
        ("Max und Erika Mustermann", True),
        ("Mustermann", False),
        ("M. Mustermann", False),
        ("E. Bau Mustermann", False),
        ("Erika Probe", False),
        ("Erika Immobilien Mustermann", False),
        ("Erika Maria Immobilien Mustermann", False),
        ("Max und Ida Mustermann", False),
    ],
)
def test_the_owner_is_known_in_each_form_of_their_name(name, expected):
    assert is_owner(name, knowing(owner_names=("Erika Mustermann",))) is expected


def test_an_owner_of_three_names_is_known_by_the_first_and_the_last():
    assert is_owner("Erika Mustermann", knowing(owner_names=("Erika Maria Mustermann",)))
    assert not is_owner("M. Muster", knowing(owner_names=("Muster",)))


@pytest.mark.parametrize(("own", "expected"), [("de 123-456", True), ("DE 123 457", False)])
def test_the_owners_id_is_known_however_it_is_grouped(own, expected):
    assert is_owners_id(Identifier(IdentifierKind.VAT_ID, "DE123 456"), knowing(owner_ids=(own,))) is expected


def test_only_letters_with_both_names_count_for_a_common_recipient():
    letters = [("Ida", "Probe"), ("Ida", "Muster"), ("Max", "Probe"), ("Max", None), (None, "Probe"), (None, "Muster")]
    assert common_recipients(letters, 2) == {"Ida"}


def test_a_line_may_go_on_with_the_legal_form_of_the_name_above():
    assert [opens_with_a_legal_form(line) for line in ("GmbH & Co. KG", "Probe GmbH")] == [True, False]
