"""Why a PDF that may hold several documents goes to review."""

from collections.abc import Sequence

from umbenenner_domain.reasons import N_, Reason

MOST_PAGES = 500
SEVERAL_DOCUMENTS = "several_documents"
TOO_LONG = Reason(
    SEVERAL_DOCUMENTS,
    N_("A scan of more than {0} pages is not searched for further documents. Please check that it is only one."),
    (str(MOST_PAGES),),
)
ONLY_SEPARATORS = Reason("no_document", N_("The scan has only separator sheets and blank pages."))
_ONE_CUT = N_("A second document seems to begin on page {0} of this PDF. Confirm or move the cut.")
_CUTS = N_("Further documents seem to begin on pages {0} of this PDF. Confirm or move the cuts.")


def held_for(pages: Sequence[int], cuts: Sequence[int]) -> tuple[Reason, ...]:
    """Both are numbers in the source. The reason speaks of the PDF's own pages."""
    own = ", ".join(str(pages.index(cut) + 1) for cut in cuts)
    return (Reason(SEVERAL_DOCUMENTS, _CUTS if len(cuts) > 1 else _ONE_CUT, (own,)),) if cuts else ()
