"""The docs agree with the code and with each other."""

import re
from pathlib import Path

import references

ROOT = Path(__file__).parents[1]


def test_the_references_are_up_to_date():
    for page, text in references.pages():
        assert page.read_text("utf-8") == text, "run scripts/references.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_to_its_heading():
    links = [
        (page.name, page.parent / file if file else page, anchor)
        for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
        for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8"))
    ]
    assert any(anchor for _page, _file, anchor in links)
    assert [link for link in links if not link[1].exists() or (link[2] and link[2] not in anchors(link[1]))] == []
