"""Which hits come first."""

import pytest

from umbenenner_domain.fields import Fields
from umbenenner_domain.search.ranks import AllOf, AnyOf, Has, Rank, Without, condition_for
from umbenenner_domain.search.terms import name_terms, text_terms
from umbenenner_domain.search.wishes import wishes_in


def meets(condition, names, text):
    match condition:
        case Has(term, in_names):
            return term.is_among(names if in_names else text)
        case AllOf(parts):
            return all(meets(part, names, text) for part in parts)
        case AnyOf(parts):
            return any(meets(part, names, text) for part in parts)
        case Without(met, unmet):
            return meets(met, names, text) and not meets(unmet, names, text)


@pytest.mark.parametrize(
    ("words", "title", "text", "rank"),
    [
        ("strom", "Strom", "Strom", Rank.NAMED),
        ("strom", "Stromrechnung", "Strom", Rank.NAMED),
        ("strom", "Brief", "Strom", Rank.WHOLE_WORDS),
        ("strom", "Brief", "Stromrechnung", Rank.PARTS),
        ("strom", "Brief", "Wasser", None),
        ("strom wasser", "Strom und Wasser", "", Rank.NAMED),
        ("strom wasser", "Strom", "Wasser", Rank.PARTLY_NAMED),
        ("strom wasser", "Brief", "Strom und Wasser", Rank.WHOLE_WORDS),
        ("strom wasser", "Stromrechnung", "Wasser", Rank.PARTS),
        ("strom wasser", "Strom", "Wasserstand", Rank.PARTS),
        ("strom wasser", "Strom", "Strom", None),
    ],
)
def test_a_hit_has_one_rank(words, title, text, rank):
    terms, wishes = (set(name_terms(Fields(title=title), [])), set(text_terms(text))), wishes_in(words)
    met = [each for each in (*Rank, None) if meets(condition_for(wishes, each), *terms)]
    assert met == ([rank, None] if rank else [])
