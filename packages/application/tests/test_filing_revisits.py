"""Filed documents that are met again: in a correction, in another mail, or in a new target."""

import pytest
from fake_office import TARGET, name
from fake_reader import mail, pdf, xml

from umbenenner_application.errors import Unavailable


def test_an_adopted_pdf_keeps_its_name_in_a_correction_even_if_that_is_one_of_ours(office):
    path = office.disk.put(TARGET / name(), pdf())
    office.app.adopt.execute()
    office.correct(office.app.history.find(path), title="Miete")
    assert list(office.filed()) == [name()]


def test_a_mail_that_comes_again_finds_the_xml_that_its_renamed_pdf_has_left_behind(office):
    invoice, data = pdf("Rechnung 7", number="7"), xml("7")
    filed = office.file(mail(invoice, data), "a.eml")
    office.disk.move(filed.path, TARGET / "Steuer" / "Meins.pdf")
    office.scan("b.eml", mail(invoice, data, pdf("AGB")))
    office.run()
    contents = list(office.filed().values())
    assert (contents.count(invoice), contents.count(data)) == (1, 1)


def test_a_target_that_is_started_afresh_gets_a_pdf_that_was_discarded_from_the_old_one(office):
    office.file(pdf("Bleibt"), "a.pdf")
    office.app.discard.execute(office.file(pdf(), "b.pdf").id)
    office.disk.delete(TARGET)
    with pytest.raises(Unavailable):
        office.run()
    office.disk.mkdir(TARGET)
    assert office.run(dry_run=True).counts == {"filed": 2}
    office.run()
    assert set(office.filed()) == {name("Bleibt"), name()}
