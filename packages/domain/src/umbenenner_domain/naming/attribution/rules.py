"""What speaks for and against a name being the sender's. Each rule counts once for a name."""

from typing import NamedTuple

from umbenenner_domain.naming.page.layout import Line
from umbenenner_domain.naming.page.names import Name
from umbenenner_domain.naming.weighing import Rule
from umbenenner_domain.reasons import N_

LABELLED = Rule(4.5, N_("It is labelled as the sender."))
RETURN_LINE = Rule(5, N_("It stands in the return line above the recipient's address."))
TILL_HEAD = Rule(3.5, N_("It heads the till receipt."))
TILL_RIVAL = Rule(3, N_("It also stands in the head of the till receipt."))
HEAD_ADDRESS = Rule(2.5, N_("It has an address in the head of the page, and is not the recipient."))
FOOTER = Rule(2.5, N_("It stands in the footer."))
SIGNS_OFF = Rule(2.5, N_("It signs the letter."))
SPEAKS = Rule(2.5, N_("The document speaks in this name."))
DOMAIN = Rule(2.5, N_("A web or mail address on the page spells it."))
CONFIRMED = Rule(2.5, N_("You have confirmed this sender before."))
PAYEE = Rule(2, N_("Payment or delivery goes to this name."))
LONE_ADDRESS = Rule(1, N_("It has an address in the head of the page."))
TOP = Rule(1.5, N_("It stands at the top of the page."))
ORGANISATION = Rule(1.5, N_("It is the name of a company or an institution."))
AUTHORITY = Rule(2, N_("It is the authority or court at the top of a notice."))
SIGNER = Rule(2, N_("It stands under the closing words."))
FIRST_PARTY = Rule(2, N_("It is the first party to the contract."))
LARGE = Rule(1, N_("It is in large type or in the logo."))
DETAILS = Rule(1, N_("Contact, register or tax details go with it."))
AUTHOR = Rule(1, N_("The PDF names it as its author."))
MASTHEAD = Rule(0.5, N_("It heads the page as a letterhead does."))
REPEATED = Rule(0.5, N_("The document names it more than once."))
ELSEWHERE = Rule(0.5, N_("It is named on the page."))
OTHER_DOMAIN = Rule(-1.5, N_("The web and mail addresses on the page spell another name."))
DEPARTMENT = Rule(-2.5, N_("It names a department or a profession."))
PHRASE = Rule(-1.5, N_("It reads more like a phrase than like a name."))
IN_WINDOW = Rule(-1.5, N_("It stands where the recipient's address usually does."))
THIRD_PARTY = Rule(-2, N_("It is labelled as somebody else, such as a bank or a contact."))
PROBABLE_OWNER = Rule(-4, N_("Many of your documents are addressed to this name."))
RECIPIENT = Rule(-5, N_("It is the recipient."))


class Clue(NamedTuple):
    name: Name
    rule: Rule
    line: Line
