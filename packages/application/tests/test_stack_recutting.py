from contextlib import suppress
from dataclasses import replace

import pytest
from fake_mishaps import Crash
from fake_office import TARGET, Office
from fake_reader import mail, pdf, xml
from fake_stack import BLANK, SEPARATOR, further, letter, sheets_in, stack

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.history.records import IN_TARGET, Status
from umbenenner_application.wording import page_ranges, pages_text

BAU, BANK, NORD = (
    letter("Beispiel Bau GmbH"),
    letter("Musterbank AG", "02.02.2026"),
    letter("Nordlicht AG", "05.01.2026"),
)
PILE = stack(BAU, further(), BANK, BLANK, NORD, BLANK)
A, B, C = (
    f"{start} - Kündigungsbestätigung.pdf"
    for start in ("2026-03-14 - Beispiel Bau", "2026-02-02 - Musterbank", "2026-01-05 - Nordlicht")
)
ORIGINAL = "_Originals/scan.pdf"


def standing(office):
    return sorted((it for it in office.entries() if it.status in IN_TARGET), key=lambda it: it.pages)


def layout(office):
    """Each PDF with its pages, once history, disk and the PDFs' own pages are seen to agree."""
    filed, source = office.filed(), sheets_in(PILE)
    for document in standing(office):
        assert office.disk.digest(document.path) == document.file.sha256
        assert sheets_in(filed.pop(document.file.path)) == [source[page - 1] for page in document.pages]
    assert set(filed) == {it.source.original.path for it in standing(office) if it.source.original}
    return {document.file.path: document.pages for document in standing(office)}


def filed_in(office, mode, content=PILE, file="scan.pdf", **request):
    office.restart(stacks_mode=mode)
    office.scan(file, content)
    office.run(**request)
    return standing(office)


CUT = {A: (1, 2), B: (3,), C: (5,)}
WHOLE = (1, 2, 3, 4, 5, 6)


def test_a_run_files_the_parts_and_keeps_the_original(office):
    parts = filed_in(office, "split", move=True)
    assert (layout(office), office.filed()[ORIGINAL], office.inbox()) == (CUT, PILE, {})
    assert [pages_text(part) for part in parts[:2]] == [
        "Pages 1–2 of the original",
        "Page 3 of the original. Left out as blank or a separator sheet: 4",
    ]
    office.undo.execute()
    assert (office.filed(), office.inbox()) == ({}, {"scan.pdf": PILE})


def test_a_held_stack_is_split_at_the_proposed_cuts_and_undo_brings_it_back(office):
    (held,) = filed_in(office, "review")
    assert (held.cuts, office.told(), pages_text(held)) == ((3, 5), [("review", "several_documents")], "")
    before = office.filed()
    result = office.app.recut.split(held.id)
    assert [(item.after.pages, item.after.left_out) for item in result.items] == [
        ((1, 2), ()),
        ((3,), (4,)),
        ((5,), (6,)),
    ]
    assert (layout(office), office.filed()[ORIGINAL]) == (CUT, PILE)
    assert "Musterbank" in office.store.details(result.items[1].after.id).text
    assert office.run().known == 1
    assert [run.kind for run in office.undo.runs()] == ["split", "run"]
    office.undo.execute()
    assert (office.filed(), standing(office)) == (before, [held])


def test_the_first_part_takes_the_name_that_the_whole_had(office):
    (whole,) = filed_in(office, "off")
    office.app.recut.split(whole.id, [4, 3])
    assert layout(office) == CUT
    office.undo.execute()
    assert layout(office) == {A: WHOLE}


def test_a_part_is_split_by_its_own_page_numbers(office):
    (whole,) = filed_in(office, "off")
    second = office.app.recut.split(whole.id, [3]).items[1].after
    assert (second.pages, second.left_out) == ((3, 5), (4, 6))
    office.app.recut.split(second.id, [2])
    assert layout(office) == CUT
    office.undo.execute()
    assert layout(office) == {A: (1, 2), B: (3, 5)}


def test_parts_are_joined_in_the_order_of_the_source_and_undo_parts_them(office):
    first, second, third = filed_in(office, "split")
    before = office.filed()
    joined = office.app.recut.join([third.id, first.id]).items[0].after
    assert (layout(office), joined.left_out) == ({A: (1, 2, 5), B: (3,)}, (6,))
    assert [item.after.file.path for item in office.undo.execute().items] == [A, C]
    assert (office.filed(), standing(office)) == (before, [first, second, third])


def test_joining_all_parts_gives_the_scan_as_it_arrived(office):
    parts = filed_in(office, "split", move=True)
    office.app.recut.join([part.id for part in parts])
    assert (layout(office), office.filed()) == ({A: WHOLE}, {A: PILE})
    office.undo.execute()
    assert layout(office) == CUT


def test_a_discarded_part_does_not_come_back_by_a_join(office):
    _first, second, third = filed_in(office, "split")
    office.app.discard.execute(second.id)
    assert office.app.recut.join_to_the_part_before(third).items[0].after.pages == (1, 2, 5)


@pytest.mark.parametrize("mode", ["split", "off"])
def test_the_run_is_taken_back_however_its_source_was_cut_since(office, mode):
    found = filed_in(office, mode, move=True)
    run = office.undo.runs()[0].id
    office.app.recut.split(found[0].id, [3]) if mode == "off" else office.app.recut.join([it.id for it in found])
    office.undo.execute(run)
    assert (office.filed(), office.inbox()) == ({}, {"scan.pdf": PILE})
    assert office.undo.execute().items == []


def test_a_part_that_was_split_off_is_taken_back_with_its_source(office):
    (whole,) = filed_in(office, "off")
    office.undo.unfile(office.app.recut.split(whole.id, [3]).items[1].after)
    assert office.filed() == {}


def test_naming_again_and_a_second_drop_keep_the_users_cuts(office):
    first, second, _third = filed_in(office, "split")
    office.app.recut.join([first.id, second.id])
    office.run(again=True)
    assert office.told() == [("filed",), ("filed",)]
    office.scan("again.pdf", PILE)
    office.run()
    assert (office.told(), layout(office)) == ([("duplicate",)] * 2, {A: (1, 2, 3), C: (5,)})


def test_a_second_drop_is_a_duplicate_of_each_part_that_was_not_discarded(office):
    _first, second, _third = filed_in(office, "split")
    office.app.discard.execute(second.id)
    filed_in(office, "split", file="again.pdf")
    assert [(report.status, report.file.path) for report in office.reports] == [("duplicate", A), ("duplicate", C)]


def test_a_stack_that_comes_twice_in_one_run_is_a_duplicate_of_each_part(office):
    office.scan("twin.pdf", PILE)
    filed_in(office, "split")
    assert [report.file.path for report in office.reports if report.status == "duplicate"] == [A, B, C]


@pytest.mark.parametrize(("file", "text"), [("scan.TIF", "Pages 1–2 of the original"), ("photo.jpg", "")])
def test_the_first_pages_are_told_of_a_tiff_but_not_of_a_photo(office, file, text):
    first = filed_in(office, "split")[0]
    assert pages_text(replace(first, member=1, source=replace(first.source, path=TARGET / file))) == text


@pytest.mark.parametrize("mode", ["off", "review", "split"])
def test_a_second_drop_brings_back_a_deleted_original_and_no_second_set_of_pages(office, mode):
    (whole,) = filed_in(office, "off")
    office.app.recut.split(whole.id, [3, 5])
    cut = layout(office)
    office.disk.delete(TARGET / ORIGINAL)
    filed_in(office, mode, file="again.pdf")
    assert (set(office.told()), layout(office)) == ({("duplicate",)}, cut)
    assert office.filed()["_Originals/again.pdf"] == PILE


def test_naming_again_proposes_cuts_for_a_stack_that_was_filed_whole(office):
    filed_in(office, "off")
    (held,) = filed_in(office, "split", again=True)
    assert (held.status, held.cuts, layout(office)) == (Status.REVIEW, (3, 5), {f"_Review/{A}": WHOLE})


@pytest.mark.parametrize("how", ["join", "no cuts"])
def test_naming_again_proposes_no_cuts_that_the_user_has_taken_away(office, how):
    found = filed_in(office, "split" if how == "join" else "review")
    office.app.recut.join([it.id for it in found]) if how == "join" else office.app.recut.split(found[0].id, [])
    office.run(again=True)
    assert (office.told(), layout(office)) == ([("filed",)], {A: WHOLE})


@pytest.mark.parametrize("mode", ["off", "review", "split"])
def test_a_deleted_part_comes_back_alone_and_as_the_user_had_cut_it(office, mode):
    (whole,) = filed_in(office, "off")
    *_others, last = (item.after for item in office.app.recut.split(whole.id, [2, 3]).items)
    cut = layout(office)
    office.disk.delete(last.path)
    back = filed_in(office, mode, file="again.pdf")[-1]
    assert (office.told(), layout(office), back.left_out) == ([("duplicate",), ("duplicate",), ("filed",)], cut, (4, 6))


@pytest.mark.parametrize("mode", ["off", "review", "split"])
def test_a_discarded_part_does_not_come_back_with_a_deleted_one(office, mode):
    first, second, _third = filed_in(office, "split")
    office.app.discard.execute(second.id)
    office.disk.delete(first.path)
    filed_in(office, mode, file="again.pdf")
    assert layout(office) == {A: (1, 2), C: (5,)}


def test_naming_again_still_lists_the_pages_that_were_left_out(office):
    filed_in(office, "split")
    office.run(again=True)
    office.run(again=True, files=(TARGET / B,))
    assert [(it.pages, it.left_out) for it in standing(office)] == [((1, 2), ()), ((3,), (4,)), ((5,), (6,))]


def test_cuts_of_a_source_that_was_taken_back_leave_nothing_to_undo(office):
    (whole,) = filed_in(office, "off")
    run = office.undo.runs()[0].id
    second = office.app.recut.split(whole.id, [3]).items[1].after
    office.app.recut.split(second.id, [2])
    office.undo.execute(run)
    assert (office.undo.execute().items, office.undo.execute().items, office.undo.runs()) == ([], [], [])


def test_naming_again_keeps_a_held_part_held(office):
    filed_in(office, "split", stack(NORD, SEPARATOR, BAU, BANK))
    for files in ((), (TARGET / "_Review" / A,)):
        office.run(again=True, files=files)
        assert [(it.pages, it.cuts, it.own_cuts, it.status) for it in standing(office)[1:]] == [
            ((3, 4), (4,), (2,), "review")
        ]
        assert ("review", "several_documents") in office.told()


@pytest.mark.parametrize("how", ["correct", "no cuts"])
def test_a_held_stack_may_be_one_document_after_all(office, how):
    (held,) = filed_in(office, "review")
    office.correct(held) if how == "correct" else office.app.recut.split(held.id, [])
    assert (office.filed(), office.stored(held).cuts, office.stored(held).status) == ({A: PILE}, (), Status.FILED)
    office.undo.execute()
    assert standing(office) == [held]


def test_a_correction_stays_with_the_first_page(office):
    (whole,) = filed_in(office, "off")
    corrected = office.correct(whole, title="Bauantrag").items[0].after
    previews = [office.app.recut.preview(corrected, pages).fields.title for pages in (range(1, 3), range(3, 7))]
    parts = office.app.recut.split(whole.id, [3]).items
    assert previews == [item.after.fields.title for item in parts] == ["Bauantrag", "Kündigungsbestätigung"]


def test_a_preview_gives_the_name_and_reads_no_page_twice(office):
    (held,) = filed_in(office, "review")
    office.app.recut.read_ahead(held, 3)
    assert [office.app.recut.preview(held, pages).file.path for pages in (range(1, 7), range(4, 7))] == [A, C]
    assert office.app.recut.preview(held, range(4, 5)) is None
    office.app.recut.preview(held, range(3, 4))
    office.reader.requests.clear()
    office.app.recut.split(held.id)
    assert office.reader.requests == []


def test_an_attachment_is_split_and_comes_back_byte_for_byte(office):
    (attached,) = filed_in(office, "off", mail(PILE), "post.eml")
    parts = [item.after for item in office.app.recut.split(attached.id, [3, 5]).items]
    assert (layout(office), {part.member for part in parts}) == (CUT, {1})
    office.app.recut.join([part.id for part in parts])
    assert layout(office) == {A: (1, 2, 3, 5)}
    office.undo.execute()
    office.undo.execute()
    assert office.filed()[A] == PILE


@pytest.mark.parametrize(
    ("at", "message"),
    [(None, "No cut is proposed"), ([1], "before page 1"), ([3, 7], "6 pages .* page 7"), ([6], "only blank pages")],
)
def test_a_cut_that_cannot_be_made_is_refused(office, at, message):
    (whole,) = filed_in(office, "off")
    with pytest.raises(UsageError, match=message):
        office.app.recut.split(whole.id, at)
    assert office.filed() == {A: PILE}


def test_only_parts_of_one_pdf_are_joined(office):
    first, *_others = filed_in(office, "split")
    for ids in ([first.id, first.id], [first.id, office.file(pdf(), "other.pdf").id]):
        with pytest.raises(UsageError, match="same PDF"):
            office.app.recut.join(ids)
    with pytest.raises(UsageError, match="XML invoice"):
        office.app.recut.split(office.file(xml(), "invoice.xml").id, [2])


def test_an_adopted_stack_is_neither_cut_nor_split(office):
    office.disk.put(TARGET / "Alt/scan.pdf", PILE)
    office.app.adopt.execute(TARGET)
    (adopted,) = standing(office)
    assert (adopted.pages, adopted.may_be_cut) == (WHOLE, False)
    with pytest.raises(UsageError, match="adopted"):
        office.app.recut.split(adopted.id, [3])


def test_nothing_is_cut_anew_that_was_edited_or_has_lost_its_original(office):
    first, second, third = filed_in(office, "split")
    office.disk.put(first.path, b"with my notes")
    with pytest.raises(UsageError, match="edited"):
        office.app.recut.join([first.id, second.id])
    office.disk.delete(TARGET / ORIGINAL)
    with pytest.raises(UsageError, match=r"original .* is missing"):
        office.app.recut.join([second.id, third.id])
    assert office.filed().keys() == {A, B, C}


@pytest.mark.parametrize(("touch", "code"), [("edit", "edited"), ("move", "moved_by_hand"), ("cut", "recut_since")])
def test_undo_leaves_all_parts_alone_if_one_was_touched(office, touch, code):
    (whole,) = filed_in(office, "off")
    result = office.app.recut.split(whole.id, [3])
    part = result.items[1].after
    if touch == "cut":
        office.app.recut.split(part.id, [2])
    else:
        office.disk.put(part.path, b"notes") if touch == "edit" else office.disk.move(part.path, TARGET / "mine.pdf")
    before = office.filed()
    assert [item.left_alone.code for item in office.undo.execute(result.run_id).items] == [code]
    assert office.filed() == before


def splitting_a_whole(office):
    (whole,) = filed_in(office, "off", move=True)
    return lambda: office.app.recut.split(whole.id, [3, 5])


def joining_two(office):
    first, second, _third = filed_in(office, "split", move=True)
    return lambda: office.app.recut.join([first.id, second.id])


def joining_all(office):
    parts = filed_in(office, "split", move=True)
    return lambda: office.app.recut.join([part.id for part in parts])


def undoing(story):
    def undo(office):
        story(office)()
        return lambda: office.undo.execute()

    return pytest.param(undo, id=f"undo {story.__name__}")


STORIES = [splitting_a_whole, joining_two, joining_all]


@pytest.mark.parametrize("kind", [Crash, Unavailable])
@pytest.mark.parametrize("story", [*STORIES, *map(undoing, STORIES)])
def test_a_mishap_at_any_step_leaves_the_old_cuts_or_the_new(story, kind):
    office = Office()
    work = story(office)
    before = layout(office)
    office.mishaps.clear()
    work()
    writing = [number for number, (_name, writes) in enumerate(office.mishaps.steps) if writes]
    after = layout(office)
    assert before != after
    for number in writing:
        office = Office()
        work = story(office)
        office.mishaps.strike(number, kind)
        with suppress(kind):
            work()
        assert PILE in office.filed().values()
        office.restart()
        office.run(move=True)
        assert layout(office) in (before, after), number


def test_the_undo_list_tells_a_join_from_a_split(office):
    (whole,) = filed_in(office, "off")
    split = office.app.recut.split(whole.id, [3])
    joined = office.app.recut.join([item.after.id for item in split.items])
    assert [office.undo.deeds(it.run_id, 1) for it in (split, joined)] == [
        [f"Split into {A}, {B}"],
        [f"Joined into {A}"],
    ]


@pytest.mark.parametrize(
    ("sheets", "where"),
    [((BAU, BANK), "page 2 of this PDF"), ((BAU, BANK, letter("Beispiel Post AG")), "pages 2, 3 of this PDF")],
)
def test_a_held_part_says_whose_page_numbers_it_means(office, sheets, where):
    _first, held = filed_in(office, "split", stack(NORD, SEPARATOR, *sheets))
    assert where in held.reasons[0].text()
    assert pages_text(held) == f"Pages 3–{2 + len(sheets)} of the original"


def test_page_ranges():
    assert [page_ranges(pages) for pages in ([4], [1, 2, 3, 5, 7, 8])] == ["4", "1–3, 5, 7–8"]


def test_a_scan_with_a_text_layer_is_cut_from_its_own_bytes_and_comes_back_as_those(office):
    (whole,) = filed_in(office, "off", move=True)
    office.disk.node(whole.path).content += b"%layer\n%%EOF\n"
    layered = replace(whole.file, sha256=office.disk.digest(whole.path), size=len(PILE) + 13)
    layered = replace(layered, bare_sha256=whole.file.sha256, bare_size=len(PILE))
    office.store.complete([Change(Action.NOTE, documents=(replace(whole, file=layered),))])
    office.app.recut.split(whole.id, (3, 5))
    assert office.filed()[ORIGINAL] == PILE
    office.undo.execute()
    assert list(office.filed().values()) == [PILE]


def test_a_lost_original_is_asked_for_by_its_place_and_keeps_a_split_from_being_undone(office):
    (whole,) = filed_in(office, "off", move=True)
    first, *_others = (item.after for item in office.app.recut.split(whole.id, (3, 5)).items)
    office.disk.delete(TARGET / ORIGINAL)
    with pytest.raises(UsageError) as refusal:
        office.app.recut.split(first.id, (2,))
    text = "The original of {} is missing or was changed, so its pages cannot be cut anew. Put it back: {}"
    assert str(refusal.value) == text.format(first.path, TARGET / ORIGINAL)
    assert (str(office.undo.execute().problem), len(office.filed())) == (str(refusal.value), 3)


@pytest.mark.parametrize("mode", ["copy", "move"])
def test_undo_takes_back_only_the_part_that_a_second_drop_has_restored(mode):
    office = Office(filing_mode=mode)
    office.disk.delete(filed_in(office, "split")[1].path)
    before = office.filed()
    office.scan("scan.pdf", PILE, age=1000)
    office.run()
    assert (layout(office), office.undo.runs()[0].documents) == (CUT, 1)
    assert len(office.undo.execute().items) == 1
    assert (office.filed(), len(office.undo.runs())) == (before, 1)
    office.undo.execute()
    assert (office.filed(), office.inbox(), office.undo.runs()) == ({}, {"scan.pdf": PILE}, [])


def test_the_filing_of_a_stack_with_a_restored_part_can_be_taken_back_as_a_whole():
    office = Office(filing_mode="move")
    office.disk.delete(filed_in(office, "split")[1].path)
    office.scan("scan.pdf", PILE, age=1000)
    office.run()
    office.undo.unfile(standing(office)[0])
    assert (office.filed(), office.inbox()) == ({}, {"scan.pdf": PILE})
