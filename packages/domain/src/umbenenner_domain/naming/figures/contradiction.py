"""Whether an e-invoice's pages say another total than its XML."""

from decimal import Decimal

from umbenenner_domain.charges import BILLS
from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.figures.choice import is_read_whole, with_figures
from umbenenner_domain.naming.figures.prices import PRICE, cents_of
from umbenenner_domain.naming.page.paper import Paper, pages_that_count
from umbenenner_domain.reading import Reading
from umbenenner_domain.reasons import N_, Reason

_ROUNDING = Decimal("0.05")
_CONTRADICTED = N_("The page has a total of {0}, but its XML has {1}. Check the amount, and ask the sender.")


def contradiction_in(reading: Reading, kind: Kind | None, text: str) -> Reason | None:
    """`text` is that of all pages. Where they print the XML's total too, we may only have chosen the wrong sum."""
    xml, pages = reading.einvoice, pages_that_count(reading)
    if xml is None or xml.total is None or kind not in BILLS or not pages:
        return None
    paper, total = Paper(reading, pages), abs(xml.total)
    page = with_figures(Fields(kind=kind), paper)
    if page.amount is None or abs(abs(page.amount) - total) <= _ROUNDING:
        return None
    is_scanned = any(line.ocr for sheet in paper.sheets for line in sheet.lines)
    is_plain = page.vat is not None or (is_read_whole(paper) and not is_scanned)
    is_the_net = page.net is not None and abs(page.net) == total
    if not is_plain or (int(100 * total) in map(cents_of, PRICE.findall(text)) and not is_the_net):
        return None
    return Reason("total_contradicted", _CONTRADICTED, (f"{abs(page.amount):.2f}", f"{total:.2f}"))
