"""The specimens' labels. Drawing them needs the fitting libraries, so it is not tested here."""

import re

from fitting.specimens.catalogue import PAGES, specimens_in

from umbenenner_domain.fields import Kind

SPECIMENS = [specimen for file in sorted(PAGES.iterdir()) for specimen in specimens_in(file)]


def test_no_specimen_overwrites_another():
    assert len({specimen.label["file"] for specimen in SPECIMENS}) == len(SPECIMENS) > 0


def test_each_label_has_a_known_kind():
    assert {specimen.label["kind"] for specimen in SPECIMENS} <= set(Kind)


def test_no_specimen_loads_anything():
    assert [one.name for one in SPECIMENS if re.search(r"<[^>]* (?:src|href)=|url\(|@import", one.html)] == []
