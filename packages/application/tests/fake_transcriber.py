"""Reads on in the PDFs of `fake_reader`. `scanned` lists the text of each page, and `total` the amount on them."""

from decimal import Decimal

from fake_reader import BROKEN, _open, done

from umbenenner_application.errors import DocumentFault
from umbenenner_application.indexing.ports import OwnText, Recognised
from umbenenner_domain.fields import Fields
from umbenenner_domain.reading import Page, Span


class Transcriber:
    """`answer` may turn each page into a future of the test's choice. A page that says `?` fails."""

    def __init__(self):
        self.recognised, self.abandoned = [], 0
        self.answer = done

    def workers(self):
        return 1

    def own_text(self, content, pages):
        try:
            facts = _open(content, ())
        except DocumentFault as fault:
            return done(fault)
        if "scanned" in facts:
            return done(OwnText(len(facts["scanned"]), {}, ()))
        return done(OwnText(1, {1: facts.get("text", "Text")}, (_page(1, "Text"),)))

    def recognise(self, content, page):
        self.recognised.append(page)
        text = _open(content, ())["scanned"][page - 1]
        return self.answer(DocumentFault(BROKEN) if text == "?" else Recognised(_page(page, text), text.encode()))

    def fields(self, content, pages, known, today):
        facts = _open(content, ())
        total = facts.get("total") if len(pages) >= min(len(facts.get("scanned", "1")), 6) else None
        return done(Fields(today, "Other", number=facts.get("late_number"), amount=total and Decimal(total)))

    def with_layers(self, content, layers):
        return done(
            None if _open(content, ()).get("signed") else content + b"%" + b" ".join(layers.values()) + b"\n%%EOF\n"
        )

    def abandon(self):
        self.abandoned += 1


def _page(number, text):
    return Page(number, 595, 842, (Span(text, 0, 0, 1, 1, 10),))
