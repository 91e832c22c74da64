"""The weights mean something only for the features that they were fitted on.

After a change to candidates or features, fit again, and then run this file to write the new fingerprints.
"""

import datetime as dt
import json
import zlib
from dataclasses import replace
from pathlib import Path

import naming_foreign_mail
import naming_german_mail
import naming_office_papers
import pytest
from naming_sketch import BODY, knowing, reading

from umbenenner_domain.naming.engine import FITTED, Judges, name_document
from umbenenner_domain.naming.scoring import Judge, Scorer

MAIL = naming_german_mail.MAIL | naming_foreign_mail.MAIL | naming_office_papers.MAIL
FINGERPRINTS = Path(__file__).with_name("naming_fingerprints.json")


class Listening(Scorer):
    heard = ()

    def scores(self, rivals):
        self.heard = [{name: value for name, value in row.items() if value} for row in rivals]
        return super().scores(rivals)


def heard(read):
    """What each scorer is asked about: kind, date, sender, title, and the two calibrations."""
    rankings = FITTED.kind, FITTED.date.ranking, FITTED.sender.ranking, FITTED.title
    scorers = [Listening(*one) for one in (*rankings, FITTED.date.calibration, FITTED.sender.calibration)]
    kind, date, sender, title, of_date, of_sender = scorers
    name_document(read, knowing(), Judges(kind, title, Judge(date, of_date), Judge(sender, of_sender)))
    return [scorer.heard for scorer in scorers]


def features(*sketches, **about):
    return heard(reading(*sketches, **about))[:3]


def readings_of(paper):
    """As print with its metadata, as a scan, and as the head of a scan that read badly."""
    name, _, *sketches = MAIL[paper]
    author, made = name.split(" - ")[-2:][0], dt.date(2026, 3, 14)
    printed = reading(*sketches, metadata_author=author, metadata_title=name, metadata_created=made)
    scanned = reading(*sketches, ocr=True)
    front = scanned.pages[0]
    head = tuple(span._replace(confidence=0.7) for span in front.spans if span.top < front.height / 2)
    return reading(*sketches), printed, scanned, replace(scanned, pages=(replace(front, spans=head, partial=True),))


def fingerprint(paper):
    rows = (row for read in readings_of(paper) for rivals in heard(read) for row in rivals)
    values = [sorted((name, round(float(value), 3)) for name, value in row.items()) for row in rows]
    return f"{zlib.crc32(repr(values).encode()):08x}"


@pytest.mark.parametrize("paper", MAIL)
def test_the_features_are_those_that_the_weights_were_fitted_on(paper):
    assert fingerprint(paper) == json.loads(FINGERPRINTS.read_text("utf-8"))[paper]


@pytest.mark.parametrize(
    ("sketch", "present", "absent"),
    [
        ("57,50,20 Probebau GmbH", "legal larger early head_left sign:TOP", "in_foot person"),
        ("57,800,7 Probebau GmbH // Tel. 0123 456789", "in_foot smaller under1:CONTACT", "larger high"),
        ("57,160 Herrn // Peter Probe // Weg 1 // 12345 Ort", "person label:address block_addressed", "legal"),
        ("57,160 Bill to // Probebau GmbH", "column:RECIPIENT:0 sign:RECIPIENT", "sign:TOP"),
        ("57,50 Probebau\n57,800 www.probebau.example", "domain_exact times sign:DOMAIN", "other_domain"),
        ("57,50 Probebau\n57,800 www.anders.example", "other_domain", "domain_exact"),
        ("57,50 Probebau\n57,800,7 Probebau Handel GmbH", "has_longer kin:legal longer_better_placed", "has_shorter"),
        ("57,50 Xqzt Vrrk", "unknown words:2", "brand"),
        ("57,50 Abteilung Einkauf", "department", "unknown"),
        ("57,50,20 Probewerk\n57,80 Abteilung Einkauf", "department_of_another", "tops_its_column most:early"),
        ("57,50,20 Probewerk // Abteilung Einkauf", "over_department tops_its_column most:early", "department"),
        ("57,50 Probo Energy", "coined_then_trade ends_as_a_name", "of_pattern"),
        ("57,50,20 Probewerk\n57,120 May 5, 2026\n57,300 Dear Kim,", "letterhead letter:over_the_date", "letter:typed"),
        ("57,120 May 5, 2026\n57,200 Probewerk\n57,300 Dear Kim,", "letter:typed letter:under_the_date", "letterhead"),
        ("57,50 Probebau GmbH\n57,160 Herrn // Muster AG // Weg 1 // 12345 Ort", "only_company", "block_addressed"),
    ],
)
def test_a_name_is_described_by_its_place_its_words_and_its_other_forms(sketch, present, absent):
    _, _, senders = features(f"{sketch}\n57,375 {BODY} // {BODY}")
    assert any(set(present.split()) <= row.keys() and row.keys().isdisjoint(absent.split()) for row in senders)


@pytest.mark.parametrize(
    ("sketch", "feature"),
    [
        ("400,50,20 RECEIVED // Probewerk", "in_a_stamp"),
        ("57,50,20 Sonnenschen\n57,800 Sonnenschein", "slip_of_a_word"),
    ],
)
def test_only_a_scan_has_stamps_and_slips(sketch, feature):
    for ocr in (True, False):
        _, _, senders = features(f"{sketch}\n57,375 {BODY} // {BODY}", ocr=ocr)
        assert any(feature in row for row in senders) is ocr


def test_a_date_is_described_by_how_it_lies_among_the_others():
    _, (own, due), _ = features(
        f"57,100,16 Rechnung\n350,200 Datum: 02.03.2026 // Zahlbar bis 16.03.2026\n57,375 {BODY}"
    )
    assert {"claims", "first", "earliest", "only_possible", "term_before_a_deadline"} <= own.keys() - due.keys()
    assert {"sense:DUE", "latest", "other_claims"} <= due.keys() - own.keys()


@pytest.mark.parametrize(
    ("with_it", "without", "feature"),
    [
        ("This letter was issued on 2 March 2026", "The card was issued on 2 March 2026", "of_this_document"),
        ("Bericht Nr. 17 vom 02.03.2026", "Ihr Bericht vom 02.03.2026", "dates_a_number"),
        ("02.03.2026, 10:14", "02.03.2026", "opens_or_ends_the_page"),
        ("Probe: ¦ 120 02.03.2026", "Probe: 02.03.2026", "label_apart"),
        ("02.03.2026", "Probe ¦ 400 02.03.2026", "alone_in_row"),
    ],
)
def test_a_date_is_described_by_what_leads_up_to_it(with_it, without, feature):
    [one], [other] = (features(f"57,100 {line}\n57,375 {BODY}")[1] for line in (with_it, without))
    assert feature in one.keys() - other.keys()


if __name__ == "__main__":
    FINGERPRINTS.write_text(json.dumps({paper: fingerprint(paper) for paper in MAIL}, indent=1) + "\n", "utf-8")
