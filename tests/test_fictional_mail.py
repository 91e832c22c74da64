"""The generated mail that the naming is fitted on can be made again, and says what its labels say."""

import datetime as dt
import json
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest
from fitting.fictional.documents import document, filled_form, write_folder
from fitting.fictional.forms.catalogue import forms, world_region
from fitting.fictional.regions import SHARES, Region
from fitting.fictional.sorts import sorts


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as pages:
        return "\n".join(page.get_textpage().get_text_range() for page in pages)


def squeezed(text):
    return re.sub(r"\W", "", text.casefold())


def spellings_of(day, language):
    regions = [Region(language, country) for country in SHARES[language]]
    return {
        region.write_date(dt.date.fromisoformat(day), form)
        for region in regions
        for forms in ("date_forms", "till_date_forms")
        for form in region.phrases[forms].split("|")
    }


def foreign_spellings_of(day, form):
    return {
        region.write_date(dt.date.fromisoformat(day), spelling)
        for region in map(world_region, forms()[form].countries.split())
        for name, spellings in region.phrases.items()
        if name.endswith(("date_forms", "plain_date"))
        for spelling in spellings.split("|")
    }


def test_the_command_writes_the_same_files_as_another_process_makes(tmp_path, monkeypatch):
    monkeypatch.setattr("reportlab.rl_config.useA85", 1)  # its default, which making PDFs of photos changes
    command = [sys.executable, "-m", "fitting.fictional", tmp_path, "--count", "4", "--seed", "1"]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True)

    labels = [json.loads(line) for line in (tmp_path / "labels.jsonl").read_text("utf-8").splitlines()]
    assert len(labels) == 4
    assert not all(label["born_digital"] for label in labels)
    for index in (3, 1, 2, 0):
        made = document(1, index)
        assert made.label == labels[index]
        assert made.pdf == (tmp_path / made.label["file"]).read_bytes()


def test_another_seed_gives_other_mail():
    assert document(1, 0, medium="digital").label["sender"] != document(2, 0, medium="digital").label["sender"]


@pytest.mark.parametrize("sort", sorts())
def test_a_document_prints_what_its_label_says(sort):
    made = document(7, list(sorts()).index(sort), sort=sort, medium="digital")
    label, text = made.label, text_of(made.pdf)

    assert label["family"] == sort
    assert any(squeezed(name) in squeezed(text) for name in label["sender"])
    if label["date"]:
        assert any(spelling in " ".join(text.split()) for spelling in spellings_of(label["date"], label["language"]))
    if sorts()[sort].layouts != "till":
        assert all(squeezed(word) in squeezed(text) for (word,) in label["title_words"])
    assert not re.search(r"[{}\[\]¶]|;;", text)


@pytest.mark.parametrize(("medium", "has_text"), [("scan", False), ("scan with text", True)])
def test_a_scan_is_a_picture_with_text_only_if_its_label_says_so(medium, has_text):
    made = document(7, 0, sort="till_receipt", medium=medium)

    assert made.label["text_layer"] is has_text
    assert bool(text_of(made.pdf).strip()) is has_text
    with pypdfium2.PdfDocument(made.pdf) as pages:
        darkest, lightest = pages[0].render(scale=2, grayscale=True).to_pil().convert("L").getextrema()
    assert lightest - darkest > 100


@pytest.mark.parametrize("form", forms())
def test_a_form_prints_its_date_and_none_of_its_notation(form):
    made = filled_form(7, form, 0, medium="digital")
    label, text = made.label, text_of(made.pdf)

    assert label["family"] == form
    assert label["sender"]
    assert bool(label["date"]) is not bool(forms()[form].undated)
    if label["date"]:
        assert any(squeezed(spelling) in squeezed(text) for spelling in foreign_spellings_of(label["date"], form))
    assert not re.search(r"[{}\[\]¶¦`↵■^]|;;|::|(?<!:)//|(?m:^[_*!] )", text)


def test_forms_join_a_folder_and_leave_its_other_mail_as_it_is(tmp_path, monkeypatch):
    monkeypatch.setattr("fitting.fictional.documents.forms", lambda: {"hotel_folio": forms()["hotel_folio"]})
    write_folder(tmp_path, count=1, per_form=2, seed=7)

    labels = [json.loads(line) for line in (tmp_path / "labels.jsonl").read_text("utf-8").splitlines()]
    assert labels == [document(7, 0).label, *(filled_form(7, "hotel_folio", index).label for index in (0, 1))]
