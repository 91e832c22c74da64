"""Reasons and evidence that a released history may hold, and that nothing else says. This keeps them translated."""

from umbenenner_domain.reasons import N_

RELEASED = (
    N_("Little marks “{0}” as the sender. Please check it."),
    N_("Nothing marks {0} as the date of the document. Please check it."),
    N_("You have confirmed this sender before."),
    N_("It is the name of a company or an institution."),
    N_("The document names it more than once."),
    N_("The web and mail addresses on the page spell another name."),
    N_("It names a department or a profession."),
    N_("It reads more like a phrase than like a name."),
    N_("Many of your documents are addressed to this name."),
)
