"""Sources whose documents are made from them: photos, XML invoices, mails and stacks."""

from dataclasses import replace

import pytest
from fake_office import INBOX, TARGET, Office, name
from fake_reader import appended, done, made, mail, pdf, photo, xml

from umbenenner_application.errors import UsageError
from umbenenner_application.history.records import IN_TARGET, Query, Status
from umbenenner_application.reading.pieces import Piece
from umbenenner_application.runs.skipping import Skipped, skipped_by_reason
from umbenenner_application.stacks.stage import CutStage
from umbenenner_domain.reasons import Reason
from umbenenner_domain.sources.formats import SourceType

INVOICE, TERMS, XML = pdf("Rechnung 7", number="7"), pdf("AGB"), xml("7")
MAIL = mail(INVOICE, TERMS, XML)
PDF_NAME, XML_NAME, TERMS_NAME = name("Rechnung 7"), name("Rechnung 7")[:-3] + "xml", name("AGB")
FILED = {PDF_NAME: INVOICE, XML_NAME: XML, TERMS_NAME: TERMS, "_Originals/post.eml": MAIL}
TEXT_NAME = "2026-03-16 - Muster - Post.pdf"


@pytest.fixture(params=["copy", "move"])
def office(request):
    return Office(filing_mode=request.param)


def moves(office):
    return office.settings.filing_mode == "move"


def file_mail(office, content=MAIL, file="post.eml"):
    office.scan(file, content)
    office.run()
    return office.reports


def test_a_mail_gives_its_documents_the_xml_beside_its_invoice_and_an_original(office):
    invoice, terms = file_mail(office)
    assert office.filed() == FILED
    assert office.inbox() == ({} if moves(office) else {"post.eml": MAIL})
    assert (invoice.member, terms.member, invoice.pages, invoice.engine) == (1, 2, (1,), "einvoice")
    assert invoice.original == terms.original == TARGET / "_Originals/post.eml"
    assert (office.attempts(), office.store.details(terms.id).text) == (["SUCCESS"] * 2, "Text")
    office.disk.opened.clear()
    assert (office.tick().counts, office.disk.opened) == ({}, [])


def test_an_xml_invoice_is_its_own_original(office):
    (invoice,) = file_mail(office, XML, "e.xml")
    assert office.filed() == {PDF_NAME: made(XML), XML_NAME: XML}
    assert (invoice.original, bool(office.inbox())) == (TARGET / XML_NAME, not moves(office))
    office.undo.execute()
    assert (office.filed(), office.inbox()) == ({}, {"e.xml": XML})


def test_a_photo_on_its_side_is_turned(office):
    (receipt,) = file_mail(office, content := photo(turn=90), "a: b.jpg")
    assert office.filed() == {
        name("Beleg"): made(content) + appended(turned=[[1, 90]]),
        "_Originals/a - b.jpg": content,
    }
    naming = office.store.details(receipt.id).naming
    assert naming.dates[0].evidence[0].turn == naming.senders[0].evidence[0].turn == 0


def test_a_preview_names_every_document_and_changes_nothing(office):
    office.scan("post.eml", MAIL)
    summary = office.run(dry_run=True)
    assert [report.path.name for report in office.reports] == [PDF_NAME, TERMS_NAME]
    assert (summary.counts, summary.known, office.filed(), office.entries()) == ({"filed": 2}, 0, {}, [])


@pytest.mark.parametrize(
    ("content", "told", "names"),
    [
        (mail(), [("filed",)], {TEXT_NAME}),
        (mail(photo(text="Logo Muster", shown=True)), [("filed",)], {TEXT_NAME}),
        (mail(photo(text="")), [("review", "attachment_unread")], {f"_Review/{TEXT_NAME}"}),
        (mail(data=["a.csv"]), [("review", "attachment_unread")], {f"_Review/{TEXT_NAME}"}),
        (mail(photo(), photo(text=""), data=["a.csv"]), [("filed",)], {name("Beleg")}),
        (
            mail(TERMS, unread=["a.doc"]),
            [("filed",), ("review", "attachment_unread")],
            {TERMS_NAME, f"_Review/{TEXT_NAME}"},
        ),
        (mail(mail(), subject="WG: Post"), [("filed",)], {TEXT_NAME}),
        (mail(TERMS, mail(XML)), [("filed",)] * 2, {TERMS_NAME, PDF_NAME, XML_NAME}),
        (mail(pdf("AGB", date=None)), [("filed",)], {"2026-03-16 - Muster - AGB.pdf"}),
        (
            mail(TERMS, pdf(password="x")),
            [("filed",), ("review", "needs_password")],
            {TERMS_NAME, "_Review/2026-03-16 - Muster - Anhang.pdf"},
        ),
    ],
)
def test_a_mails_text_is_filed_where_it_is_all_or_has_to_say_what_was_left(content, told, names):
    office = Office()
    file_mail(office, content)
    assert (office.told(), set(office.filed())) == (told, {*names, "_Originals/post.eml"})


def test_a_mail_of_locked_pdfs_waits_for_the_password_and_a_passing_fault_is_the_whole_mails(office):
    file_mail(office, mail(TERMS, pdf(fault="passing")), "other.eml")
    file_mail(office, mail(pdf(password="x")))
    assert (office.statuses(), office.told(), office.filed()) == (["failed"] * 2, [("failed", "needs_password")], {})
    office.restart(passwords=("x",))
    office.run()
    assert set(office.filed()) == {name(), "_Originals/post.eml"}


class Model:
    def begin(self, knowledge, unattended):
        self.asked = []
        return self

    def improve(self, sha256, examination):
        self.asked.append(sha256)
        return done(replace(examination.naming, fields=replace(examination.naming.fields, title=f"M{len(self.asked)}")))

    def close(self):
        pass


def test_a_model_names_each_attachment_by_itself_but_not_the_mails_text():
    office = Office()
    office.namer = Model()
    office.restart()
    reports = file_mail(office, mail(INVOICE, TERMS, unread=["a.doc"]))
    assert [report.fields.title for report in reports] == ["M1", "M2", "Post"]
    assert office.namer.asked == [report.file.sha256 for report in reports[:2]]


def test_the_same_mail_again_is_a_duplicate_that_is_not_read(office):
    file_mail(office)
    file_mail(office, file="again.eml")
    assert (office.told(), office.filed(), office.reader.unpacked) == ([("duplicate",)] * 2, FILED, 1)
    assert "again.eml" in office.inbox()


def test_the_same_mail_again_brings_back_what_was_deleted_but_not_what_was_discarded(office):
    invoice, terms, _note = file_mail(office, content := mail(INVOICE, TERMS, pdf("Notiz")))
    office.app.discard.execute(terms.id)
    office.disk.delete(invoice.path)
    assert not office.tick().counts
    file_mail(office, content, "again.eml")
    assert office.told() == [("filed",), ("duplicate",)]
    assert set(office.filed()) == {PDF_NAME, name("Notiz"), "_Originals/post.eml"}
    assert office.statuses() == ["gone", "discarded", "filed", "filed"]


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("file", ["a.pdf", "z.pdf"])
def test_a_pdf_that_also_comes_attached_is_filed_once(office, file, together):
    for arrival in sorted([(file, TERMS), ("post.eml", MAIL)]):
        office.scan(*arrival)
        together or office.run()
    summary = office.run()
    assert office.filed() == FILED
    assert summary.counts == ({"filed": 2, "duplicate": 1} if together else {})
    assert all(entry.path for entry in office.app.history.search(Query()))


def test_a_mail_with_no_new_document_stays_where_it_is_and_is_kept_once(office):
    office.file(TERMS)
    file_mail(office, content := mail(TERMS))
    file_mail(office, content, "again.eml")
    assert (office.told(), office.filed()) == ([("duplicate",)], {TERMS_NAME: TERMS, "_Originals/post.eml": content})
    assert (office.inbox()["post.eml"], office.tick().counts) == (content, {})


def test_after_the_history_is_lost_the_files_are_found_again():
    office = Office()
    file_mail(office)
    office.lose_history()
    office.run()
    assert (office.told(), office.filed()) == ([("duplicate",)] * 2, FILED)
    invoice, _terms = office.entries()
    assert (invoice.companion_path, invoice.original) == (TARGET / XML_NAME, TARGET / "_Originals/post.eml")


def test_undo_takes_all_of_it_back_and_a_manual_run_files_it_again(office):
    before = [document.id for document in file_mail(office)]
    result = office.undo.execute()
    assert [item.after.status for item in result.items] == ["undone"] * 2
    assert (office.filed(), office.inbox(), office.undo.runs()) == ({}, {"post.eml": MAIL}, [])
    assert not office.tick().counts
    office.run()
    assert (office.filed(), [entry.id for entry in office.entries()]) == (FILED, before)


@pytest.mark.parametrize("move", [False, True])
def test_a_source_that_an_interrupted_undo_has_brought_back_is_no_duplicate_of_itself(office, move):
    office.file(MAIL, "post.eml", move=move)
    filed = office.filed()
    office.mishaps.refuse("remove", TARGET)
    assert office.undo.execute().problem
    office.restart()
    assert (office.run(move=move).known, office.filed(), bool(office.inbox())) == (1, filed, not move)


def test_undo_leaves_what_the_user_touched_with_the_original(office):
    _invoice, terms = file_mail(office)
    office.disk.move(terms.path, TARGET / "Meins.pdf")
    result = office.undo.execute()
    assert [item.left_alone and item.left_alone.code for item in result.items] == ["moved_by_hand", None]
    assert (set(office.filed()), office.inbox()) == ({"Meins.pdf", "_Originals/post.eml"}, {"post.eml": MAIL})
    office.run()
    assert set(office.filed()) == {"Meins.pdf", PDF_NAME, XML_NAME, "_Originals/post.eml"}


def test_undo_removes_nothing_where_the_source_cannot_return(office):
    file_mail(office)
    office.disk.delete(TARGET / "_Originals/post.eml" if moves(office) else INBOX / "post.eml")
    assert [item.left_alone.code for item in office.undo.execute().items] == ["only_copy"] * 2
    assert {PDF_NAME, XML_NAME, TERMS_NAME} <= set(office.filed())


def test_any_of_its_documents_takes_a_filing_back(office):
    office.undo.unfile(file_mail(office)[1])
    assert office.filed() == {}


def test_a_source_stays_while_its_original_is_not_in_the_target():
    office = Office(filing_mode="move")
    office.scan("post.eml", MAIL, age=5)
    office.run()
    office.disk.delete(TARGET / "_Originals/post.eml")
    office.tick()
    assert office.inbox() == {"post.eml": MAIL}


def test_the_xml_follows_its_pdf_to_a_name_that_is_free_for_both(office):
    invoice, _terms = file_mail(office)
    office.disk.put(TARGET / (name("Neu")[:-3] + "XML"), b"somebody's")
    office.correct(invoice, title="Neu")
    assert (office.filed()[name("Neu (2)")], office.filed()[name("Neu (2)")[:-3] + "xml"]) == (INVOICE, XML)
    office.restart(template="{sender}/{title}")
    office.rename.execute()
    assert (office.filed()["Muster/Neu.pdf"], office.filed()["Muster/Neu.xml"]) == (INVOICE, XML)
    office.undo.execute()
    office.undo.execute()
    assert office.filed() == FILED | {name("Neu")[:-3] + "XML": b"somebody's"}


@pytest.mark.parametrize("fate", ["stays", "renamed", "deleted"])
def test_a_pdf_that_was_renamed_by_hand_keeps_its_xml_if_that_is_left(fate):
    office = Office()
    invoice, _terms = file_mail(office)
    office.disk.move(invoice.path, TARGET / "Meins.pdf")
    if fate != "stays":
        office.disk.move(invoice.companion_path, (TARGET if fate == "renamed" else INBOX) / "Meins.xml")
    (item,) = office.correct(invoice, title="Neu").items
    assert item.after.companion_path == (None if fate == "deleted" else TARGET / "Meins.xml")
    assert [path for path in office.filed() if path.endswith("xml")] == ([] if fate == "deleted" else ["Meins.xml"])


@pytest.mark.parametrize("has_bin", [False, True])
def test_discarding_takes_the_xml_along_and_leaves_the_rest(office, has_bin):
    office.bin.exists = has_bin
    office.app.discard.execute(file_mail(office)[0].id)
    office.run(again=True)
    assert {path for path in office.filed() if not path.startswith("_D")} == {TERMS_NAME, "_Originals/post.eml"}
    office.undo.execute(next(run.id for run in office.undo.runs() if run.kind == "discard"))
    assert office.filed() == FILED


def test_again_names_each_document_anew_and_keeps_a_correction():
    office = Office()
    office.correct(file_mail(office)[1], title="Meine")
    office.restart(template="{title}")
    assert office.run(again=True).counts == {"filed": 2}
    assert set(office.filed()) == {"Rechnung 7.pdf", "Rechnung 7.xml", "Meine.pdf", "_Originals/post.eml"}


def test_in_place_what_was_made_is_never_taken_for_a_source():
    office = Office(source_folder=TARGET, filing_mode="move", recursive=True)
    file_mail(office)
    for again in (False, True):
        summary = office.run(again=again)
        assert (summary.counts, summary.skipped, office.filed()) == ({}, (), FILED)
    office.disk.move(TARGET / TERMS_NAME, TARGET / "Meins.pdf")
    assert not office.run().counts


def test_two_sources_of_one_name_keep_both_originals(office):
    file_mail(office)
    file_mail(office, other := mail(pdf("Anders")))
    assert (office.filed()["_Originals/post.eml"], office.filed()["_Originals/post (2).eml"]) == (MAIL, other)


@pytest.mark.parametrize("pages", [1, 2])
def test_a_filed_page_makes_room_for_the_stack_that_it_grows_into(office, monkeypatch, pages):
    def cut(_stage, content, order):
        parts = [b"%PDF-1.7\n" + page + b"%%EOF\n" for page in content[9:].split(b"%%EOF\n")[:-1]]
        read = [(office.reader.examine(part, order).result(), part) for part in parts]
        return done(tuple(Piece(e, part + b"%cut\n%%EOF", (at,)) for at, (e, part) in enumerate(read, 1)))

    office.scan("scan.pdf", stack := pdf("A") + pdf("B", pages=2)[9:] * (pages - 1), age=5)
    office.run()
    monkeypatch.setattr(CutStage, "pieces", cut)
    for title in "ABC"[pages:]:
        office.scan("scan.pdf", stack := stack + pdf(title)[9:], age=5)
        office.run()
    assert {path for path in office.filed() if path[0] != "_"} == {name("A"), name("B"), name("C")}
    assert [document.pages for document in office.store.entries(IN_TARGET)] == [(3,), (2,), (1,)]
    assert stack in office.filed().values()


def skipped(summary):
    return [(path.rpartition("scans")[2][1:], reason.code) for path, reason in summary.skipped]


def test_what_is_not_taken_stays_and_is_named_in_every_run_without_being_read_again(office):
    office.restart(source_types=frozenset(SourceType) - {SourceType.MAIL})
    files = {"a.docx": b"x", "b.eml": MAIL, "c.jpg": photo(text=""), "d.jpg": photo(text=""), "e.xml": b"no XML at all"}
    for file, content in (files | {"sub/a.pdf": TERMS}).items():
        office.scan(file, content)
    codes = ["unknown_type", "type_not_taken", "no_document", "no_document", "no_invoice", "subfolder"]
    for _run in range(2):
        office.disk.opened.clear()
        summary = office.run()
        assert skipped(summary) == list(zip([*files, "sub"], codes, strict=True))
        assert (summary.counts, summary.known, office.reports, office.filed()) == ({}, 0, [], {})
    assert (office.disk.opened, len(office.inbox()), office.undo.runs()) == ([], 6, [])
    office.scan("c.jpg", photo())
    assert (office.run().counts, len(office.store.entries((Status.SKIPPED,)))) == ({"filed": 1}, 2)


def test_without_ocr_pictures_are_skipped_until_it_is_on(office):
    office.restart(ocr=False)
    office.scan("a.jpg", photo())
    assert "ocr.enabled" in office.run().skipped[0].reason.text()
    file_mail(office, mail(photo("Anderer")))
    assert office.told() == [("review", "attachment_unread")]
    office.restart(ocr=True)
    assert office.run().counts == {"filed": 1}


def test_single_files_are_taken_by_the_same_rules_and_a_pdf_under_any_name():
    office = Office(source_types=frozenset({SourceType.PDF}))
    files = tuple(office.scan(*file) for file in [("a", TERMS), ("b.eml", MAIL), ("c.txt", b"x")])
    summary = office.run(files=files)
    assert (summary.counts, skipped(summary)) == (
        {"filed": 1},
        [("b.eml", "type_not_taken"), ("c.txt", "unknown_type")],
    )


@pytest.mark.parametrize(
    ("file", "content", "at_first", "in_the_end"),
    [
        ("a.jpg", b"", "being_written", "incomplete"),
        ("a.jpg", photo()[:30], "being_written", "damaged"),
        ("a.eml", b"From: a@b.example\nSubj", "being_written", "damaged"),
        ("a.jpg", b"<html>not found</html>", "wrong_type", None),
    ],
)
def test_half_a_file_waits_for_a_while(file, content, at_first, in_the_end):
    office = Office()
    office.scan(file, content, age=5)
    office.run()
    assert [told[1] for told in office.told()] == [at_first]
    office.tick(700)
    assert office.told() == ([("failed", in_the_end)] if in_the_end else [])


def test_skipped_files_are_told_by_reason_and_a_long_list_is_cut():
    one, other = Reason("a", "A"), Reason("b", "B")
    files = [*(Skipped(f"/in/{number}", one) for number in range(12)), Skipped("/in/x\n.txt", other)]
    assert skipped_by_reason(files) == [("0, 1, 2, 3, 4, 5, 6, 7, 8, 9 and 2 more", one), ("x .txt", other)]


@pytest.mark.parametrize("template", ["{date} - {sender} - {title}", "{title}"])
def test_an_invoice_whose_pdf_was_deleted_gets_a_new_one_for_the_xml_that_is_left(office, template):
    office.disk.delete(file_mail(office, XML, "e.xml")[0].path)
    office.restart(template=template)
    (invoice,) = file_mail(office, XML, "again.xml")
    assert office.filed() == {invoice.path.name: made(XML), invoice.path.stem + ".xml": XML}
    assert invoice.path.stem.endswith("Rechnung 7")


def test_a_document_is_found_by_its_xml_but_not_by_a_source_that_has_several(office):
    invoice, _terms = file_mail(office)
    assert office.app.history.find(TARGET / XML_NAME).id == invoice.id
    with pytest.raises(UsageError, match="has several documents"):
        office.app.history.find(INBOX / "post.eml")


@pytest.mark.parametrize("same_name", [True, False])
@pytest.mark.parametrize(
    ("file", "content", "kept"),
    [("e.xml", XML, XML_NAME), ("post.eml", MAIL, "_Originals/post.eml"), ("a.jpg", photo(), "_Originals/a.jpg")],
    ids=["xml", "mail", "photo"],
)
@pytest.mark.parametrize("fate", ["deleted", "damaged"])
def test_a_source_is_a_duplicate_only_once_the_target_has_its_bytes_again(office, file, content, kept, same_name, fate):
    file_mail(office, content, file)
    pdfs = {path for path in office.filed() if path.endswith(".pdf")}
    office.disk.delete(TARGET / kept) if fate == "deleted" else office.disk.put(TARGET / kept, b"half")
    for age in (900, 800):
        office.scan(file if same_name else f"{age}{file}", content, age=age)
        office.run()
        assert list(office.filed().values()).count(content) == 1
    assert {path for path in office.filed() if path.endswith(".pdf")} == pdfs
    assert (office.tick().counts, len(office.undo.runs())) == ({}, 1)
    if file == "e.xml" and fate == "deleted":
        assert office.filed()[XML_NAME] == XML


@pytest.mark.parametrize("before", ["alone", "attached", "by another computer"])
def test_the_xml_of_a_mail_joins_its_pdf_that_is_filed_already(office, before):
    office.file(mail(INVOICE), "a.eml") if before == "attached" else office.file(INVOICE, "a.pdf", move=True)
    if before == "by another computer":
        office.lose_history()
    file_mail(office, content := mail(INVOICE, XML))
    assert (office.told(), office.tick().counts) == ([("duplicate",)], {})
    assert {path: it for path, it in office.filed().items() if path[0] != "_"} == {PDF_NAME: INVOICE, XML_NAME: XML}
    assert content in office.filed().values()
    assert [document.companion_path for document in office.store.entries(IN_TARGET)] == [TARGET / XML_NAME]


@pytest.mark.parametrize("obstacle", ["same run", "adopted", "other XML", "name taken", "other total"])
def test_an_xml_that_cannot_join_the_filed_pdf_is_held_with_its_own(office, obstacle):
    invoice = pdf("Rechnung 7", number="7", text="Gesamtbetrag 119,00 EUR")
    new = xml("7", total="130.90" if obstacle == "other total" else "119")
    if obstacle == "adopted":
        office.disk.put(TARGET / PDF_NAME, invoice)
        office.app.adopt.execute()
    else:
        office.scan(*(("a.eml", mail(invoice, XML)) if obstacle == "other XML" else ("a.pdf", invoice)))
        obstacle == "same run" or office.run()
    if obstacle == "name taken":
        office.disk.put(TARGET / XML_NAME, b"somebody's")
    held = file_mail(office, mail(invoice, new))[-1]
    assert (held.status, office.filed()[held.companion.path], office.filed()[PDF_NAME]) == ("review", new, invoice)
    file_mail(office, mail(invoice, new, subject="Noch einmal"), "again.eml")
    assert (office.told(), list(office.filed().values()).count(new)) == ([("duplicate",)], 1)


def test_a_mail_that_is_saved_again_under_its_name_brings_back_what_was_deleted(office):
    office.disk.delete(file_mail(office)[1].path)
    office.scan("post.eml", MAIL, age=900)
    office.run()
    assert office.filed() == FILED


def test_again_calls_no_source_a_duplicate_whose_original_was_deleted_since():
    office = Office(filing_mode="move")
    file_mail(office)
    file_mail(office)
    office.disk.delete(TARGET / "_Originals/post.eml")
    office.run(again=True)
    assert office.filed() == FILED


@pytest.mark.parametrize("stem", [" Post", "a" * 58 + " .b", "a" * 61, "???"], ids=["plain", "dot", "long", "nothing"])
def test_an_original_keeps_its_name_as_far_as_that_is_safe(office, stem):
    source = office.file(mail(pdf()), f"{stem}.eml").source
    safe = {" ": "Post", "?": source.sha256[:12]}.get(stem[0], "a" * min(stem.count("a"), 60))
    assert source.original.path == f"_Originals/{safe}.eml"


def test_a_mail_that_was_discarded_altogether_is_filed_when_it_arrives_anew(office):
    office.file(content := mail(pdf("A"), pdf("B")), "post.eml")
    filed = office.filed()
    office.app.discard.several([document.id for document in office.entries()])
    office.file(content, "anew.eml")
    assert office.filed() == filed


def test_the_xml_of_a_pdf_that_keeps_its_own_name_takes_nobodys(office):
    document = office.file(xml(), "e.xml")
    office.disk.move(document.path, TARGET / "Meins.pdf")
    office.disk.put(TARGET / "Meins.xml", b"somebody's")
    office.correct(document, number="8")
    assert (office.stored(document).companion, office.filed()["Meins.xml"]) == (document.companion, b"somebody's")


def test_a_discarded_pdf_comes_back_alone_if_its_xml_has_left_the_bin(office):
    document = office.file(xml(), "e.xml")
    office.app.discard.execute(document.id)
    office.disk.delete(office.bin.folder / "2.pdf")
    office.undo.execute()
    assert (list(office.filed()), office.stored(document).companion) == ([document.file.path], None)


def test_the_corrected_name_of_a_photo_holds_when_it_arrives_anew(office):
    office.correct(office.file(photo(), "a.jpg"), title="Meins")
    office.disk.delete(TARGET / name("Meins"))
    assert office.file(photo(), "b.jpg").fields.title == "Meins"
