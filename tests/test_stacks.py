import io
import json
import signal
import time

import pytest
from paperwork import contents, letter, put
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject
from stack_paperwork import (
    BANK,
    ENERGY,
    NAMES,
    WATER,
    blank,
    first_lines,
    further_page,
    scanned,
    separator,
    stacked,
    with_text,
)


@pytest.fixture(scope="module")
def pile():
    energy, more, bank, water = map(with_text, (ENERGY, further_page(), BANK, WATER))
    return stacked(energy, more, bank, blank(), water, blank())


def parts(result):
    return [(it["pages"], it["cuts"], it["left_out"], it["status"]) for it in result.records if "source" in it]


def test_a_feeder_scan_with_a_page_upside_down_is_cut_and_taken_back(cli):
    pile = stacked(scanned(ENERGY), scanned(further_page()), scanned(BANK, turn=180), blank())
    put(cli.source / "scan.pdf", pile)
    result = cli("run", "--move", "--json")
    assert parts(result) == [([1, 2], [], [], "filed"), ([3], [], [4], "filed")]
    assert {it["original"] for it in result.records[:2]} == {str(cli.target / "_Originals/scan.pdf")}
    filed = contents(cli.target)
    assert (filed.pop("_Originals/scan.pdf"), set(filed), contents(cli.source)) == (pile, set(NAMES[:2]), {})
    assert cli("undo").code == 0
    assert (contents(cli.target), contents(cli.source)) == ({}, {"scan.pdf": pile})


def test_a_held_stack_is_split_and_joined_by_the_commands(cli, pile):
    cli.configure("stacks.mode=review", "ocr.enabled=false")
    put(cli.source / "scan.pdf", pile)
    (held, _summary) = cli("run", "--json").records
    assert (held["reason_codes"], held["cuts"], held["original"]) == (["several_documents"], [3, 5], None)
    assert "page numbers" in cli("split", held["target"], "--at", "drei").err
    result = cli("split", held["target"], "--json")
    assert parts(result) == [([1, 2], [], [], "filed"), ([3], [], [4], "filed"), ([5], [], [6], "filed")]
    assert (
        "Pages 3, 5 of the original. Left out as blank or a separator sheet: 4, 6"
        in cli("join", *(cli.target / n for n in NAMES[1:])).out
    )
    assert first_lines(contents(cli.target)[NAMES[1]]) == ["Musterbank AG", "Wasserwerk Nordlicht GmbH"]
    assert parts(cli("split", cli.target / NAMES[1], "--at", "2", "--json")) == parts(result)[1:]


def test_a_long_stack_can_be_cancelled_and_leaves_nothing(cli):
    put(cli.source / "scan.pdf", stacked(*[scanned(ENERGY, dpi=100)] * 200))
    with cli.start("run", "--json") as process:
        while not (cli.data / "history.sqlite").exists():
            time.sleep(0.05)
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        out, _err = process.communicate(timeout=30)
    assert (process.returncode, json.loads(out)["summary"]["left"], contents(cli.target)) == (130, 1, {})


def test_a_scanners_own_text_cuts_without_ocr_and_stays_in_the_parts(office, pile):
    office.scan("scan.pdf", pile)
    assert office.run(dry_run=True) == {"filed": 3}
    assert not office.target.exists()
    assert office.run() == {"filed": 3}
    assert [document.file.path for document in office.reported] == NAMES
    assert first_lines(office.filed()[NAMES[1]]) == ["Musterbank AG"]
    office.scan("again.pdf", pile)
    assert office.run() == {"duplicate": 3, "known": 1}


def test_separator_sheets_cut_where_nothing_can_be_read(office):
    sheet, page = separator(), scanned(ENERGY, dpi=60)
    office.scan("scan.pdf", stacked(sheet, page, page, sheet, blank(), sheet, scanned(BANK, dpi=60), sheet))
    office.run()
    assert [(it.pages, it.left_out) for it in office.reported] == [((2, 3), (1, 4, 5, 6)), ((7,), (8,))]


def test_letters_that_were_merged_digitally_are_held_whole(office):
    office.scan("merged.pdf", merged := stacked(ENERGY, further_page(), BANK))
    office.scan("single.pdf", single := stacked(WATER, further_page()))
    assert office.run() == {"filed": 1, "review": 1}
    assert office.filed() == {f"_Review/{NAMES[0]}": merged, NAMES[2]: single}


def signed(writer):
    field = {NameObject("/FT"): NameObject("/Sig"), NameObject("/V"): DictionaryObject()}
    writer.root_object[NameObject("/AcroForm")] = DictionaryObject(
        {NameObject("/Fields"): ArrayObject([DictionaryObject(field)])}
    )


@pytest.mark.parametrize("seal", [signed, lambda writer: writer.encrypt("geheim", algorithm="AES-128")])
def test_a_signed_or_protected_stack_is_cut_only_when_asked(office, pile, seal):
    writer, sealed = PdfWriter(clone_from=io.BytesIO(pile)), io.BytesIO()
    seal(writer)
    writer.write(sealed)
    office.start(pdf_passwords="geheim")
    office.scan("scan.pdf", sealed.getvalue())
    assert office.run() == {"review": 1}
    office.app.recut.split(office.reported[0].id)
    assert office.filed().keys() == {*NAMES, "_Originals/scan.pdf"}
    office.app.undo.execute()
    assert list(office.filed().values()) == [sealed.getvalue()]


@pytest.mark.parametrize("medium", [bytes, with_text])
def test_with_stacks_off_no_date_is_taken_from_the_next_letter(office, medium):
    office.start(stacks_mode="off")
    office.scan("scan.pdf", stacked(medium(letter(date=None)), medium(BANK)))
    assert office.run() == {"review": 1}
    assert (office.reported[0].fields.date, office.reported[0].cuts) == (None, ())
