"""The docs agree with the code and with each other."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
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


@pytest.mark.skipif(sys.platform == "win32", reason="the fault runs fork")
def test_each_benchmark_starts_in_the_way_that_the_docs_call_it():
    text = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    calls = set(re.findall(r"-m benchmarks\.\w+|benchmarks/\w+\.py", text))
    ends = {
        call: subprocess.run([sys.executable, *call.split(), "--help"], cwd=ROOT, capture_output=True, check=False)
        for call in calls
    }
    assert calls
    assert {call: end.stderr for call, end in ends.items() if end.returncode} == {}
