"""The features that a name gets on a sketched page."""

from naming_sheets import TEXT, heading_on, paper_of

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import contenders_of
from umbenenner_domain.naming.attribution.features import features_of

NAME = "Probo Nordo"


def described(sketch, name=NAME, kind=Kind.INVOICE, further=(), heading=None, text=TEXT, **looks):
    paper = paper_of(f"{sketch}\n{text}", *further, **looks)
    cast = Cast(paper, heading_on(paper, kind, heading))
    contenders = contenders_of(cast)
    rows = zip(contenders, features_of(contenders, cast), strict=True)
    row = next(row for contender, row in rows if contender.phrases[0].text == name)
    return {feature: value for feature, value in row.items() if value}


def holds(feature, *sketches, **how):
    """Whether each sketch gives it to the name, which they write as `NAME`."""
    return [feature in described(sketch.replace("NAME", NAME), **how) for sketch in sketches]
