import pytest

from umbenenner_domain.concerns import NOBODY, Client, concerned


@pytest.mark.parametrize(
    ("mark", "text"),
    [
        ("Erika Müller", "Frau ERIKA\nMUELLER, Musterweg"),
        ("Erika Müller", "Betreff - Erika Müller - Antrag"),
        ("Müller-Beispiel", "Frau Müller Beispiel"),
        ("Müller Beispiel", "Frau Müller-Beispiel"),
        ("12/345/67890", "Steuernummer: 12 345 67890."),
        ("1234567890", "Steuer-Nr. 12/345/67890"),
        ("DE02 1203 0000", "IBAN\nde0212030000\n17"),
        ("AB 12", "Kennzeichen M-AB 12"),
        ("MAB12", "Kennzeichen M-AB 12"),
        ("756.1234.5678.97", "AHV 756 1234 5678 97"),
        ("7561234567897", "AHV 756.1234.5678.97"),
        ("12345", "Kundennummer 12345 14.03.2026"),
        ("14.03.1980", "geboren am 14.03.1980."),
        ("Max 14.03.1980", "Max, 14.03.1980"),
        ("Erika Müller", "Patientin: MÜLLER, ERIKA, geb. 1980"),
        ("Erika Müller", "für Erika M. Müller"),
        ("Erika Müller", "Eheleute Erika und Max Müller"),
        ("Bäckerei Lang GmbH", "für die Baeckerei Lang in Holm"),
    ],
)
def test_a_mark_is_found_however_it_is_spelled_or_grouped(mark, text):
    assert concerned([Client("Andere"), Client("Erika", ("nirgends", mark))], text) == ("Erika", ())


@pytest.mark.parametrize(
    ("mark", "text"),
    [
        ("Müller", "Müllerstraße"),
        ("Müller", "Obermüller"),
        ("Müller", "Muller"),
        ("Müller", "Frau Müller-Beispiel"),
        ("Müller", "Frau Beispiel-Müller"),
        ("Erika Müller", "Erika Beispiel, Max Müller"),
        ("Erika Müller", "Max Müller, Erika Beispiel"),
        ("Bäckerei Lang GmbH", "Bäckerei Lang KG"),
        ("Lang GmbH", "Herr Lang"),
        ("12345", "123456"),
        ("12345", "A12345"),
        ("12345", "12345 678"),
        ("12345", "9/12345"),
        ("12345", "123\n45"),
        ("12345", "Summe 123,45 €"),
        ("12345", "Total 123.45"),
        ("123456", "Summe 1.234,56"),
        ("140326", "am 14.03.26"),
        ("---", "Erika --- Müller"),
    ],
)
def test_a_mark_is_not_found_in_a_longer_name_another_number_an_amount_or_a_date(mark, text):
    assert concerned([Client("Erika", (mark,))], text) == (None, (NOBODY,))


def test_a_client_without_marks_is_sought_by_name():
    assert (concerned([Client("Max")], "für Max"), concerned([], "für Max")) == (("Max", ()), (None, (NOBODY,)))


def test_several_clients_are_a_reason_for_review_that_names_them():
    client, (reason,) = concerned([Client("Erika"), Client("Moritz"), Client("Max")], "Max und Erika")
    assert (client, reason.code) == (None, "concerns_several")
    assert reason.text() == "The document names several of your clients: Erika, Max. Choose whom it concerns."


FAMILY = [Client("Erika", ("Erika Muster",)), Client("Max", ("Max Muster",)), Client("Firma", ("Muster & Co",))]


@pytest.mark.parametrize(
    ("recipient", "client"),
    [("Erika Muster", "Erika"), ("Muster & Co", "Firma"), ("Erika und Max Muster", None), ("Kanzlei Probe", None)],
)
def test_a_sole_recipient_outranks_those_who_are_mentioned(recipient, client):
    assert concerned(FAMILY, f"{recipient}\nbetrifft Erika Muster und Max Muster", recipient)[0] == client


def test_a_recipient_counts_even_if_only_the_xml_names_it():
    assert concerned(FAMILY, "Rechnung", "Max Muster") == ("Max", ())


@pytest.mark.parametrize("name", ["Müller GmbH", "Hans Müller GmbH", "Hans Müller"])
def test_a_name_inside_another_clients_name_does_not_count(name):
    clients = [Client("Müller GmbH"), Client("Hans Müller GmbH"), Client("Hans Müller")]
    assert concerned(clients, f"An {name}\nRechnung") == (name, ())
