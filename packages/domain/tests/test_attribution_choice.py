"""Choosing the sender, with weights and chances that the tests set."""

import pytest
from naming_sheets import TEXT, heading_on, paper_of
from naming_sketch import knowing

from umbenenner_domain.fields import Direction, Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.choice import choose_sender
from umbenenner_domain.naming.attribution.contenders import contenders_of
from umbenenner_domain.naming.attribution.ranking import Ranked, rank, shortlist_of
from umbenenner_domain.naming.scoring import Judge, Scorer, log_odds
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Lesson

ADDRESS = "Lindenweg 4 // 12345 Probstadt"
AS_RANKED = Scorer({"log_odds": 1})


def cast_of(sketch, text=TEXT, **looks):
    paper = paper_of(f"{sketch}\n{text}", **looks)
    return Cast(paper, heading_on(paper, Kind.INVOICE))


def shortlist(chances, calibration=AS_RANKED, shifts=None, features=None, **how):
    """Of names that have these chances before their forms are considered."""
    cast = cast_of("\n".join(f"57,{50 + 40 * at} {name}" for at, name in enumerate(chances)), **how)
    found = {contender.phrases[0].text: contender for contender in contenders_of(cast)}
    none = 1 - sum(chances.values())
    ranked = [
        Ranked(found[name], log_odds(chance / (chance + none)), features or {}) for name, chance in chances.items()
    ]
    return shortlist_of(ranked, cast, Judge(Scorer({}), calibration), shifts or {})


@pytest.mark.parametrize(
    ("chances", "best", "confidence", "party_chance"),
    [
        ({"Alpho": 0.3, "Beto": 0.5}, "Beto", 0.5, 0.5),
        ({"Alpho Beto": 0.4, "Alpho Beto Gammo": 0.3}, "Alpho Beto Gammo", 0.7, 0.7),
        ({"Alpho": 0.6, "Alpho Beto": 0.2}, "Alpho", 0.6, 0.8),
        ({"Alpho": 0.4, "Alphobeto": 0.3}, "Alpho", 0.4, 0.7),
        ({"Alpho": 0.4, "Alpho Beto Gammo Delto": 0.3}, "Alpho Beto Gammo Delto", 0.7, 0.7),
        ({"Alpho": 0.4, "Alpho Beto Gammo Delto Zeto": 0.3}, "Alpho", 0.4, 0.7),
    ],
)
def test_a_name_that_says_a_little_more_gains_the_chance_of_its_part(chances, best, confidence, party_chance):
    found = shortlist(chances)
    assert found.contenders[0].phrases[0].text == best
    assert (found.chances[0], found.party_chance) == pytest.approx((confidence, party_chance))


@pytest.mark.parametrize(("feature", "confidence"), [("log_odds", 0.5), ("party_log_odds", 0.6), ("lead", 0.75)])
def test_the_calibration_knows_the_chance_of_the_name_that_of_all_its_forms_and_their_lead(feature, confidence):
    found = shortlist({"Alpho": 0.5, "Alphobeto": 0.1, "Gammo": 0.2}, Scorer({feature: 1}))
    assert found.chances == pytest.approx([confidence, 0.2, 0.1])


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("illegible", {"features": {"confidence": 0.6}}, {"features": {"confidence": 1}}),
        ("legal", {"features": {"legal": 1}}, {}),
        ("german", {}, {"text": "57,620 Thank you for your order and the payment that you have sent to us"}),
    ],
)
def test_the_calibration_knows_how_the_name_was_read(feature, with_it, without):
    raised, even = (shortlist({"Alpho": 0.5}, Scorer({feature: 1}), **how).chances[0] for how in (with_it, without))
    assert raised > even == 0.5


def test_history_may_lift_a_name_over_another():
    assert shortlist({"Alpho": 0.5, "Beto": 0.3}, shifts={"beto": 1}).contenders[0].key == "beto"


@pytest.mark.parametrize(
    ("seller", "keys"),
    [("Probo Nordo GmbH", {"probonordo", "probo"}), ("Probo Nordo", {"probonordo", "probo", "alpho", "alphobeto"})],
)
def test_a_company_that_is_named_as_the_seller_leaves_only_its_own_forms(seller, keys):
    cast = cast_of(f"57,50 Alpho\n57,90 Alpho Beto\n57,130 Probo\n57,300 Verkauft von: {seller}")
    assert {name.contender.key for name in rank(cast, Judge(Scorer({}), AS_RANKED))} == keys


def choice(sketch, weights, ocr=False, **known):
    cast = cast_of(sketch, ocr=ocr)
    return choose_sender(cast.paper, cast.heading, knowing(**known), Judge(Scorer(weights), AS_RANKED))


@pytest.mark.parametrize(("chance", "sender", "offered"), [(0.05, "Alpho", 1), (0.03, None, 1), (0.004, None, 0)])
def test_an_unlikely_name_is_only_suggested_and_a_hopeless_one_not_at_all(chance, sender, offered):
    found = choice("57,50 Alpho", {"bias": log_odds(chance)})
    assert (found.sender, len(found.candidates)) == (sender, offered)


TAUGHT = {"lessons": (Lesson("Stadtwerke", frozenset()),)}


@pytest.mark.parametrize(
    ("name", "known", "code", "learned"),
    [
        ("Stadtwerke", {}, "sender_incomplete", False),
        ("Stadtwerke GmbH", {}, None, False),
        ("Stadtwerke", TAUGHT, None, True),
    ],
)
def test_a_name_that_many_share_is_incomplete_without_a_legal_form_or_a_lesson(name, known, code, learned):
    received = choice(f"57,50 {name}", {}, **known)
    assert (received.reason and received.reason.code, received.learned) == (code, learned)
    sent = choice(
        f"57,50 Absender: Ida Muster\n57,160 An die // {name} // {ADDRESS}",
        {"sign:LABELLED": 9},
        owner_names=("Ida Muster",),
        **known,
    )
    assert (sent.direction, sent.sender, sent.reason and sent.reason.code) == (Direction.OUT, "Stadtwerke", code)


def test_a_lesson_lifts_only_its_own_name():
    assert choice("57,50 Alpho\n57,200 Stadtwerke", {"sign:TOP": 2}, **TAUGHT).sender == "Stadtwerke"


@pytest.mark.parametrize(
    ("form", "third", "sure"),
    [("", "", True), ("Firma // ", f"57,780 Beto AG // {ADDRESS}", True), ("", f"57,780 Beto AG // {ADDRESS}", False)],
)
def test_an_unmarked_recipient_of_the_owners_letter_is_doubted_beside_a_third_address(form, third, sure):
    sketch = f"57,30 Absender // Ida Muster // {ADDRESS}\n57,160 {form}Alpho AG // {ADDRESS}\n{third}"
    found = choice(sketch, {"sign:LABELLED": 20}, owner_names=("Ida Muster",))
    assert found.sender == "Alpho"
    assert found.candidates[0].confidence == pytest.approx(1 if sure else 0.8, abs=0.001)


def test_the_owners_letter_to_the_owner_has_no_sender():
    sketch = f"57,50 Absender: Ida Muster\n57,160 Frau // Ida Muster // {ADDRESS}"
    found = choice(sketch, {"sign:LABELLED": 9}, owner_names=("Ida Muster",))
    assert (found.sender, found.reason.code) == (None, "sender_is_owner")


def test_the_recipient_is_noted_without_its_legal_form():
    assert choice(f"57,50 Alpho\n57,160 Firma // Beto GmbH // {ADDRESS}", {}).recipient == "Beto"


@pytest.mark.parametrize(
    ("again", "chance", "sender"), [("", 0.9, None), ("57,400 Alpho", 0.9, "Alpho"), ("57,400 Alpho", 0.4, None)]
)
def test_a_name_in_the_window_sends_only_if_it_is_likely_and_stands_elsewhere_too(again, chance, sender):
    weights = {"bias": -20, "sign:IN_WINDOW": 20 + log_odds(chance)}
    assert choice(f"57,160 Alpho // {ADDRESS}\n{again}", weights).sender == sender


@pytest.mark.parametrize(("owner", "confidence"), [("Alpho", 0.5), ("Beto", 1)])
def test_a_name_that_much_mail_is_addressed_to_is_never_a_sure_sender(owner, confidence):
    [found] = choice("57,50 Alpho", {"bias": 20}, probable_owners=(owner,)).candidates
    assert found.confidence == pytest.approx(confidence, abs=0.001)


@pytest.mark.parametrize(
    ("name", "ocr", "offered"),
    [("Alpho", True, ["Alpho", "Beto"]), ("Alpho", False, ["Alpho"]), ("Gammo", True, ["Gammo"])],
)
def test_a_scan_is_held_if_the_user_once_overruled_its_name(name, ocr, offered):
    lesson = Lesson("Beto", frozenset({Identifier(IdentifierKind.OVERRULED, "alpho")}))
    found = choice(f"57,50 {name}", {"bias": 9}, ocr, lessons=(lesson,))
    assert [candidate.value for candidate in found.candidates] == offered
    assert (found.reason and found.reason.code) == ("sender_contradicted" if "Beto" in offered else None)


def test_a_taught_identifier_names_the_sender_whom_the_page_does_not():
    lesson = Lesson("Beto", frozenset({Identifier(IdentifierKind.VAT_ID, "DE123456789")}))
    found = choice("57,50 Alpho\n57,800 USt-IdNr. DE123456789", {}, lessons=(lesson,))
    assert (found.sender, found.learned, found.reason) == ("Beto", True, None)
