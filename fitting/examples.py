"""What the rankings of dates and senders are fitted on: each document as first read, fully read, and thinned."""

import datetime as dt
from collections.abc import Iterator, Sequence

from fitting.labels import Label, Nature
from fitting.learner import Choice, Recipe, signs_of
from fitting.readings import remembered
from fitting.thinning import for_stationery, with_less_of_the_sender, without_the_date
from umbenenner_domain.naming.attribution import features as sender_features
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import contenders_of
from umbenenner_domain.naming.dating import features as date_features
from umbenenner_domain.naming.dating.choice import dates_of
from umbenenner_domain.naming.page.paper import Paper, pages_that_count
from umbenenner_domain.naming.page.sorts import is_prefixed
from umbenenner_domain.naming.scoring import Scorer
from umbenenner_domain.naming.titling.kinds import heading_of
from umbenenner_domain.reading import More, Part, Reading
from umbenenner_domain.senders.spelling import short_name

TODAY = dt.date(2027, 1, 1)  # fixed, so that a refit gives the same weights
_WEIGHTS = {Nature.PUBLIC: 1.0, Nature.SPECIMEN: 0.6, Nature.GENERATED: 0.15}
_NEARLY_RIGHT = 0.25  # the merit of a name that would pass, but is not spelled as labelled
# A copy of the first or the full reading, how many printings of the sender it keeps, and what it weighs.
_THINNED = (0, 0, 0.12), (-1, 0, 0.06), (-1, 1, 0.25), (0, 2, 0.25)
_WITHOUT_DATE, _ON_STATIONERY = 0.25, 0.1
_MOST_PAGES = 3

# What can only speak for a date or a name, or only against it. Few documents may teach the opposite.
_FOR_A_DATE = """
    pdf_made_that_day claims of_this_document dates_a_number known_town nearer_reading usual_reading label:ISSUED
    sense:OWN_LABEL sense:ISSUED sense:IN_HEADING sense:DATE_LABEL head:ISSUED body:ISSUED body:OWN_LABEL
    term_before_a_deadline just_after_its_items beside_a_number only_possible
"""
_AGAINST_A_DATE = """
    pdf_made_before far_from_the_rest long_before_a_possible years_apart farther_reading long_place english_place
    in_brackets before_what_it_cites after_a_deadline other_claims form_code opens_or_ends_the_page
"""
_FOR_A_NAME = """
    sign:RETURN_LINE sign:LABELLED sign:TILL_HEAD sign:HEAD_ADDRESS sign:FOOTER sign:SIGNS_OFF sign:SPEAKS sign:DOMAIN
    sign:PAYEE sign:AUTHORITY sign:SIGNER sign:TOP sign:LARGE sign:DETAILS sign:AUTHOR sign:MASTHEAD signs places times
    legal brand rare_brand domain_exact in_domain early larger block_returns block:SENDER column:SENDER:0 column:PAYEE:0
    of_largest letterhead only_company most:early most:times most:signs most:of_largest over_department
    trades_as signs_with_it initials_in_a_code in_advertised_domain block_where_written stack_in_logo stack_joined
    sign:SELLS column:PAYEE:1 well_formed confidence printed kin:sign:RETURN_LINE kin:sign:DOMAIN kin:sign:LABELLED
    on_behalf branded kin:branded
"""
_AGAINST_A_NAME = """
    sign:RECIPIENT sign:IN_WINDOW sign:THIRD_PARTY kin:sign:RECIPIENT kin:block_addressed block_addressed greeted
    block_in_window block:RECIPIENT block:THIRD label:RECIPIENT label:BUYER label:THIRD label:address odd_sign
    column:RECIPIENT:0 column:RECIPIENT:1 column:RECIPIENT:2 column:THIRD:0 other_domain loose_end sentence_words twice
    incomplete only_a_town only_a_trade heading_word job_title department misread_more_often misread_reads_better
    other_seller other_labelled other_return_line in_a_stamp slip_of_a_word department_of_another
    lacks_the_brand may_be_the_title service_note block_desk begins_loose other_signing
    only_misread:brand only_misread:domain_exact only_misread:printed list_goes_on furniture_first furniture_last
    trades_otherwise other_trading other_principal other_payee other_footer other_details led_by_a_service_note
    domain_of_a_printed_name part_under_a_name after_the_prices done_for other_brand
"""
_DATE_SIGNS = signs_of(_FOR_A_DATE.split(), _AGAINST_A_DATE.split())
_NAME_SIGNS = signs_of(_FOR_A_NAME.split(), _AGAINST_A_NAME.split())

DATE_RECIPE = Recipe(shrink=1.0, trees=40, leaves=4, leeway=0.25, dropout=0.25, signs=_DATE_SIGNS)
SENDER_RECIPE = Recipe(shrink=1.0, trees=150, leaves=6, rate=0.12, leeway=0.25, signs=_NAME_SIGNS)


def weight_of(label: Label) -> float:
    return _WEIGHTS[label.nature]


def date_choices(label: Label, kinds: Scorer) -> Iterator[Choice]:
    readings = _readings(label)
    for paper, weight in _weighted(label, [(without_the_date(readings[-1], label), _WITHOUT_DATE)], readings):
        heading = heading_of(paper, kinds)
        if dates := dates_of(paper, heading, TODAY):
            merits = [float(date == label.date) for date in dates]
            yield Choice(
                date_features.features_of(dates, paper, heading), merits, weight, label.nature is not Nature.PUBLIC
            )


def sender_choices(label: Label, kinds: Scorer) -> Iterator[Choice]:
    readings = _readings(label)
    thinned = [(with_less_of_the_sender(readings[at], label, kept), weight) for at, kept, weight in _THINNED]
    thinned.append((for_stationery(readings[-1], label), _ON_STATIONERY))
    for paper, weight in _weighted(label, thinned, readings):
        cast = Cast(paper, heading_of(paper, kinds))
        if contenders := contenders_of(cast):
            merits = [_merit(contender.spelling(), label) for contender in contenders]
            yield Choice(
                sender_features.features_of(contenders, cast), merits, weight, label.nature is not Nature.PUBLIC
            )


def _merit(name: str, label: Label) -> float:
    exact = label.spells_sender(name) or name in map(short_name, label.senders)
    return 1.0 if exact else _NEARLY_RIGHT * label.accepts_sender(name)


def _weighted(
    label: Label, thinned: Sequence[tuple[Reading | None, float]], readings: Sequence[Reading]
) -> Iterator[tuple[Paper, float]]:
    for reading, weight in (*thinned, *((reading, 1 / len(readings)) for reading in readings)):
        if reading and (pages := pages_that_count(reading)):
            yield Paper(reading, pages), weight * weight_of(label)


def _readings(label: Label) -> list[Reading]:
    with remembered(label.path) as pdf:
        for number in range(1, _MOST_PAGES + 1):
            pdf.read(More(number, Part.TEXT))
            pages = pages_that_count(pdf.reading())
            if pages and not is_prefixed(pages[0]):
                break
        readings = [pdf.reading()]
        front = pages[0].number if pages else 1
        pdf.read(More(front, Part.REST))
        pdf.read(More(front, Part.PICTURES))
        if pages and not any(span.ocr for span in pages[0].spans):
            pdf.read(More(front + 1, Part.TEXT))
        readings += [pdf.reading()] if pdf.reading() != readings[0] else []
    return readings
