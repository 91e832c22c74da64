"""Invoice XML with empty, meaningless or unusual fields."""

import datetime as dt
from dataclasses import replace
from decimal import Decimal

import pytest
from naming_sketch import knowing

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.einvoice import with_einvoice
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import EInvoice
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Lesson

XML = EInvoice(dt.date(2026, 2, 1), "Probe GmbH", "Muster AG")
PAGE = Fields(sender="Seite", kind=Kind.INVOICE)


def named(page=PAGE, knowledge=None, **xml):
    return with_einvoice(Naming(page), replace(XML, **xml), knowledge or knowing())


@pytest.mark.parametrize(
    ("seller", "sender"), [("-", "Seite"), ("X", "Seite"), ("n/a", "Seite"), ("GmbH", "Seite"), ("XY", "XY")]
)
def test_a_placeholder_for_the_seller_leaves_the_pages_sender(seller, sender):
    assert named(seller=seller).fields.sender == sender


@pytest.mark.parametrize(
    ("total", "kind"), [(None, Kind.INVOICE), ("0", Kind.INVOICE), ("0.50", Kind.INVOICE), ("-0.01", Kind.CREDIT_NOTE)]
)
def test_only_a_total_below_zero_makes_a_credit_note(total, kind):
    assert named(total=total and Decimal(total)).fields.kind is kind


def test_without_a_number_the_title_is_the_kind_alone():
    assert named().fields.title == "Rechnung"


@pytest.mark.parametrize("vat_id", [None, "-"])
def test_without_a_vat_id_nothing_identifies_the_seller(vat_id):
    assert named(seller_vat_id=vat_id).identifiers == frozenset()


def test_the_pages_tax_completes_the_same_total():
    fields = named(replace(PAGE, amount=Decimal(119), net=Decimal(100), vat=Decimal(19)), total=Decimal(119)).fields
    assert (fields.net, fields.vat) == (100, 19)


@pytest.mark.parametrize(("owner", "sender"), [("Muster", "Probe Nord"), ("Probe", "Muster Nord")])
def test_a_lesson_is_found_by_the_vat_id_of_the_party_that_is_not_the_owner(owner, sender):
    lessons = tuple(
        Lesson(name, frozenset({Identifier(IdentifierKind.VAT_ID, value)}))
        for name, value in (("Probe Nord", "DE1"), ("Muster Nord", "DE2"))
    )
    naming = named(knowledge=knowing(owner_names=(owner,), lessons=lessons), seller_vat_id="DE1", buyer_vat_id="DE2")
    assert (naming.fields.sender, naming.learned) == (sender, True)
