"""Pages of plainly fictional mail, to be put together into stacks."""

from naming_sketch import BODY, TODAY, page

from umbenenner_domain.stacks.look import Look, Marks, look_of_print
from umbenenner_domain.stacks.noting import side_of
from umbenenner_domain.stacks.stack import Side, Stack

BLANK, SEPARATOR, PHOTO, UNREADABLE = Look(Marks.NONE), Look(Marks.CLEAR, separator=True), Look(Marks.CLEAR), None


def letterhead(sender):
    return f"""
    70,50,18 {sender}
    70,800,7 {sender} · Werkstraße 1 · 12345 Musterstadt · Telefon 01234 5678
    """


def head(sender="Beispiel Bau GmbH", date="14.03.2026", subject="Rechnung Nr. 2026-0417"):
    return f"""{letterhead(sender)}
    70,135,7 {sender} · Werkstraße 1 · 12345 Musterstadt
    70,155 Frau // Erika Mustermann // Heidestraße 17 // 51147 Köln
    400,200 Datum: {date}
    70,280,14 {subject}
    """


def letter(*arguments, ends=True, **named):
    closing = "70,440 Mit freundlichen Grüßen" if ends else "\n".join(f"70,{y} {BODY}" for y in range(400, 740, 40))
    return f"""{head(*arguments, **named)}
    70,320 Sehr geehrte Frau Mustermann,
    70,345 {BODY}
    {closing}
    """


def further(top=80):
    return f"""
    70,{top} {BODY} // {BODY} // {BODY}
    70,{top + 80} Mit freundlichen Grüßen
    """


def counted(sketch, number, total):
    return f"{sketch}\n>540,822,8 Seite {number} von {total}"


def side(sketch, number=1, scanned=True, partial=False):
    if not isinstance(sketch, str):
        return Side(number, sketch)
    read = page(sketch, number, ocr=scanned, partial=partial)
    return side_of(read, look_of_print(read), TODAY, scanned)


def stack(*sketches, **how):
    return Stack(side(sketch, number, **how) for number, sketch in enumerate(sketches, 1))
