"""A second computer, or one that has lost its history, meets a source whose PDF has changed since it was filed."""

import pytest
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office, name
from fake_reader import appended, mail, pdf, xml
from fake_stack import further, letter, stack

from umbenenner_application.errors import Busy
from umbenenner_application.history.records import Status

WORDS = "wir bestätigen Ihnen hiermit die Kündigung Ihres Vertrags zum Ende des Jahres"
LETTER, TERMS, NOTE = pdf(text=WORDS), pdf("AGB"), appended(note="bezahlt")
TAKEN_BEFORE = [("duplicate", "taken_before")]


@pytest.fixture
def office():
    return Office()


def another_run(office, **request):
    """What it tells, if it leaves the target as it is."""
    before = office.filed()
    office.lose_history()
    office.run(**request)
    reports = office.reports
    assert (office.filed(), office.tick().counts) == (before, {})
    office.reports = reports
    return office.told()


def add_a_layer(office, path):
    office.disk.node(path).content += NOTE


@pytest.mark.parametrize("later", [-2, 0, 2])
def test_a_pdf_with_a_text_layer_is_found_under_any_name_by_its_time(office, later):
    path = office.file(LETTER).path
    add_a_layer(office, path)
    office.disk.node(path).mtime_ns += later * 10**9
    office.disk.move(path, TARGET / "Steuer/Meins.pdf")
    assert another_run(office) == [("duplicate",)]
    assert office.reports[0].path == TARGET / "Steuer/Meins.pdf"


def test_a_pdf_that_has_gained_notes_is_found_by_its_name(office):
    office.disk.put(TARGET / name(), pdf(text="Etwas anderes") + NOTE, age=50)
    path = office.file(LETTER).path
    office.disk.put(path, LETTER + NOTE + NOTE, age=10)
    assert another_run(office) == [("duplicate",)]
    assert office.reports[0].path == TARGET / name("Rechnung (2)")


def test_a_pdf_that_was_saved_anew_holds_its_source_for_review(office):
    office.disk.put(office.file(LETTER).path, pdf(text=f"{WORDS} bezahlt"), age=10)
    office.lose_history()
    office.run()
    assert (office.told(), office.reports[0].reasons[0].values) == ([("review", "probable_duplicate")], (name(),))


@pytest.mark.parametrize(
    "other",
    [pdf(text="Etwas anderes") + NOTE, pdf(fault="final"), LETTER[:-1] + b" \n" + appended(text="Notiz")],
    ids=["another", "damaged", "with other bytes at the seam"],
)
def test_another_pdf_with_that_name_and_time_keeps_nothing_from_being_filed(office, other):
    office.disk.put(TARGET / name(), other)
    office.file(LETTER)
    assert (office.told(), office.filed()[name("Rechnung (2)")]) == ([("filed",)], LETTER)


def test_of_strangers_only_those_with_its_time_or_name_are_opened(office):
    office.disk.put(TARGET / "Alt.pdf", LETTER + NOTE, age=4000)
    office.file(LETTER)
    assert (office.told(), TARGET / "Alt.pdf" in office.disk.opened) == ([("filed",)], False)


def test_an_edit_that_history_knows_of_keeps_no_new_arrival_out(office):
    add_a_layer(office, office.file(LETTER).path)
    office.scan("copy.pdf", LETTER[:-1])
    office.run()
    assert LETTER[:-1] in office.filed().values()


@pytest.mark.parametrize("layered", [False, True])
def test_a_pdf_that_was_discarded_on_a_share_stays_out(office, layered):
    office.bin.exists = False
    _result, kept = office.app.discard.execute(office.file(LETTER).id)
    if layered:
        add_a_layer(office, kept)
    office.scan("twin.pdf", LETTER, age=10)
    assert another_run(office) == TAKEN_BEFORE * 2
    assert office.reports[0].reasons[0].values == (f"_Discarded/{name()}",)


@pytest.mark.parametrize("how", ["arrives anew", "again", "again later"])
def test_it_is_filed_when_it_is_wanted_again(office, how):
    office.bin.exists = False
    office.app.discard.execute(office.file(LETTER).id)
    office.lose_history()
    if how == "arrives anew":
        office.scan("scan.pdf", LETTER, age=3597)
    if how == "again later":
        office.run()
    office.run(again=how != "arrives anew")
    assert office.told() == [("filed",)]


def test_a_pdf_that_was_split_is_known_by_its_original(office):
    whole = office.file(stack(letter("Muster GmbH"), further(), digital=True))
    office.app.recut.split(whole.id, (2,))
    office.disk.move(TARGET / "_Originals/scan.pdf", TARGET / "_Originale/alt.pdf")
    assert another_run(office) == TAKEN_BEFORE


def test_an_xml_invoice_whose_pdf_was_edited_is_known_by_its_companion(office):
    office.disk.put(office.file(xml(), "e.xml").path, pdf("Notiz"))
    assert another_run(office) == TAKEN_BEFORE


def test_an_xml_that_lies_in_the_target_by_itself_shows_no_filing(office):
    office.disk.put(TARGET / "e.xml", xml())
    office.file(xml(), "e.xml")
    assert office.told() == [("filed",)]


def test_what_is_missing_of_a_mail_comes_back_only_when_the_mail_arrives_anew(office):
    office.file(mail(LETTER, TERMS), "post.eml")
    filed = office.filed()
    office.disk.delete(TARGET / name("AGB"))
    assert another_run(office) == [("duplicate",)]
    assert [entry.status for entry in office.entries()] == [Status.FILED, Status.REMOVED]
    office.scan("post.eml", mail(LETTER, TERMS), age=100)
    office.run()
    assert office.filed() == filed


def test_a_mail_that_another_computer_has_half_filed_is_completed(office):
    office.file(mail(LETTER, TERMS), "post.eml")
    filed, office = office.filed(), Office()
    office.scan("post.eml", mail(LETTER, TERMS))
    office.mishaps.refuse("rename", TARGET / name("AGB"))
    office.mishaps.refuse("remove")
    office.run()
    office.lose_history()
    office.run()
    assert {path: content for path, content in office.filed().items() if not path.endswith(".tmp")} == filed


def test_an_original_that_the_user_has_renamed_is_still_the_original():
    office = Office(filing_mode="move")
    office.file(content := mail(LETTER, TERMS), "post.eml")
    office.disk.move(TARGET / "_Originals/post.eml", TARGET / "_Originals/2026/Muster.eml")
    filed = office.filed()
    office.scan("again.eml", content)
    assert (office.run().counts, office.filed()) == ({Status.DUPLICATE: 2}, filed)
    office.undo.execute()
    assert (office.disk.tree(INBOX)["post.eml"], office.filed()) == (content, {"_Originals/2026/Muster.eml": content})


def test_a_source_that_was_saved_twice_is_found_by_its_last_state(office):
    add_a_layer(office, office.file(LETTER + appended(text="Seite 2")).path)
    assert another_run(office) == [("duplicate",)]


@pytest.mark.parametrize("other", [TERMS, mail(TERMS, pdf("Mahnung"))], ids=["by itself", "in another mail"])
def test_what_is_left_out_of_a_mail_keeps_nothing_else_from_being_filed(office, other):
    office.file(mail(LETTER, TERMS), "post.eml")
    office.disk.delete(TARGET / name("AGB"))
    office.lose_history()
    office.scan("z.pdf" if other is TERMS else "z.eml", other)
    office.run()
    assert list(office.filed().values()).count(TERMS) == 1


def crash_in_a_mail(office):
    """Its first document has reached the target."""
    office.scan("post.eml", mail(LETTER, TERMS))
    office.mishaps.refuse("rename", TARGET / name("AGB"), kind=Crash)
    with pytest.raises(Crash):
        office.run()
    office.restart()


@pytest.mark.parametrize("template", ["{title}", "{date} - {sender} - {title}"])
@pytest.mark.parametrize("original", ["_Originals/post.eml", "_Originale/post.eml", "_Originals/2026/Muster.eml"])
def test_a_mail_that_another_computer_has_completed_since_a_crash_keeps_all_its_documents(office, template, original):
    crash_in_a_mail(office)
    store, settings = office.store, office.settings
    office.lose_history(template=template)
    office.run()
    office.disk.move(TARGET / "_Originals/post.eml", TARGET / original)
    office.store, office.settings = store, settings
    office.restart()
    office.run()
    assert sorted(office.filed().values()) == sorted([LETTER, TERMS, mail(LETTER, TERMS)])
    assert office.statuses() == ["filed", "filed"]


def test_what_a_crash_has_left_of_a_mail_stays_while_another_computer_is_filing(office):
    crash_in_a_mail(office)
    lock = office.disk.lock(TARGET / ".pdf-umbenenner.lock")
    office.rename.execute()
    with pytest.raises(Busy):
        office.run()
    assert office.filed()[name()] == LETTER
    lock.close()
    office.run()
    assert (office.told(), len(office.filed())) == ([("filed",), ("filed",)], 3)


def test_an_xml_is_known_in_any_letter_case_and_an_original_in_any_folder(office):
    document = office.file(xml(), "e.xml")
    office.disk.put(document.path, pdf("Notiz"))
    office.disk.move(document.companion_path, document.path.with_suffix(".XML"))
    office.disk.put(office.file(mail(LETTER, TERMS), "post.eml").path, pdf("Anderes"))
    office.disk.delete(TARGET / name())
    office.disk.delete(TARGET / name("AGB"))
    office.disk.move(TARGET / "_Originals/post.eml", TARGET / "_Originals/2026/post.eml")
    assert another_run(office) == TAKEN_BEFORE * 2


def test_a_discarded_pdf_stays_out_also_where_its_source_had_to_wait(office):
    office.bin.exists = False
    office.app.discard.execute(office.file(LETTER).id)
    office.lose_history()
    office.mishaps.refuse("load", INBOX, times=1)
    office.run()
    office.run()
    assert office.told() == TAKEN_BEFORE


def test_an_attachment_in_another_target_is_no_copy_in_this_one(office):
    office.disk.mkdir(elsewhere := TARGET.with_name("other"))
    office.run(files=(office.disk.put(INBOX.parent / "post.eml", mail(LETTER)),), target=elsewhere)
    office.file(LETTER)
    assert (office.told(), office.filed()) == ([("filed",)], {name(): LETTER})
