from dataclasses import replace
from decimal import Decimal

import pytest
from fake_office import Office
from fake_reader import pdf

from umbenenner_application.history.records import Status
from umbenenner_application.language import _, language, ngettext, use_language
from umbenenner_application.wording import kind_name, status_name
from umbenenner_domain.fields import Kind

FAILED = ("{0} document has failed.", "{0} documents have failed.")


def test_english_is_the_text_of_the_source():
    assert (language(), _("Date"), ngettext(*FAILED, 1), ngettext(*FAILED, 2)) == ("en", "Date", *FAILED)


def test_german_comes_from_the_catalogue_with_its_plurals():
    use_language("de")
    assert (language(), _("Date"), _("not in the catalogue")) == ("de", "Datum", "not in the catalogue")
    assert ["Dokumente" in ngettext(*FAILED, count) for count in (0, 1, 2)] == [True, False, True]


@pytest.mark.parametrize("chosen", ["de", "en"])
def test_each_kind_and_status_has_a_word_of_its_own(chosen):
    use_language(chosen)
    assert (len(set(map(kind_name, Kind))), len(set(map(status_name, Status)))) == (len(Kind), len(Status))


@pytest.mark.parametrize(("chosen", "file"), [("de", "Rechnung 9,50.pdf"), ("en", "Invoice 9.50.pdf")])
def test_file_names_have_the_kinds_and_the_decimal_mark_of_the_language(chosen, file):
    use_language(chosen)
    office = Office(template="{kind} {amount}")
    document = office.file(pdf())
    assert office.corrections.preview(document, replace(document.fields, amount=Decimal("9.5"))).name == file
