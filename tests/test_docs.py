"""The docs agree with the code and with each other."""

import re
from pathlib import Path

import references

ROOT = Path(__file__).parents[1]


def test_the_references_are_up_to_date():
    for page, text in references.pages():
        assert page.read_text("utf-8") == text, "run scripts/references.py"


def test_every_link_leads_to_a_file():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
