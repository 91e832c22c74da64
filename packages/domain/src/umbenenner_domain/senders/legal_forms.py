"""Legal forms, titles and the short words that are no acronyms."""

import re
from functools import lru_cache

from umbenenner_domain.glossary import terms, word_set

# Stored keys of senders end before these forms, so none may be added or removed. Others go into `ADDITIONS`.
# These are legal forms in any case of letters.
_PLAIN = (
    r"g?gmbh|ges\.? ?m\.? ?b\.? ?h|g\.m\.b\.h|mbh|mbb|kgaa|ohg|gbr|partg(?:mbb)?|vvag|aör|kdör|k\.d\.ö\.r"
    r"|partnerschaft(?:sgesellschaft)?|gemeinn(?:ü|ue)tzige (?:gmbh|ug)"
    r"|e\. ?v|e\. ?k(?:fm|fr)?|e\. ?u|e\.g|aktiengesellschaft|kommanditgesellschaft|gesellschaft mit beschränkter"
    r"|(?:anstalt|k(?:ö|oe)rperschaft) des (?:ö|oe)ffentlichen|versicherungsverein a(?:\. ?g|uf)|a\. ?g"
    r"|inc|incorporated|corp|corporation|ltd|limited|llc|l\.l\.c|llp|plc|pty|pvt|pte|private limited|member fdic"
    r"|sdn\.? ?bhd|sdn|bhd|berhad|s/b|sarl|s\.a\.r\.l"
    r"|s\.à ?r\.[li]|sasu|eurl|société anonyme|s\.a\.s|s\.a"
    r"|b\.v|n\.v|v\.o\.f|bvba|s\.r\.l|srl|s\.p\.a|s\.l|s\.r\.o|sp\. z o\.? ?o|a/s|n\.a"
)
# These are also words or other abbreviations, so they count only as written here.
_CASED = r"AG|KG|SE|UG|eG|eV|OG|SAS|BV|NV|OÜ|UAB|ApS|Oy|Kft|PLT"
_CASED_AT_END = r"SA|AB|AS|ASA|SB|LP|Co|CO"

_LEGAL_FORM = re.compile(
    r"(?=[ ,.GS])(?:(?<=[^\s\d])(?!(?<=\b[A-Z])\.[A-Z]\.)(?:,? (?:&|\+|und|u\.) ?(?i:co|cie)\b"
    rf"|[ ,.] ?(?:(?i:{_PLAIN})|{_CASED})(?![\w-])|,? (?:{_CASED_AT_END})(?=\.? ?(?:$|[(,]|(?i:ltd|sdn))))"
    # After a number, and where OCR has lost the space.
    r"|(?<=\d) (?:AG|SE|Ltd|Inc|LLC|e\. ?V|(?i:gmbh|sdn\.? ?bhd))\b|(?<=[^\s.g])(?:GmbH|GMBH|SDN\.? ?BHD)\b)"
)


@lru_cache(maxsize=8192)
def legal_form_in(text: str) -> re.Match[str] | None:
    """The first legal form that follows a name, with the space before it."""
    return _LEGAL_FORM.search(text)


def opens_with_a_legal_form(text: str) -> bool:
    return _LEGAL_FORM.match(f"x {text}", 1) is not None


# What a register adds to the end of a name and nobody says: a company's role in its group, a desk, rarer forms.
ADDITIONS = terms("""
    betriebs, betriebsgesellschaft, betriebsges, vertrieb, vertriebs, vertriebsgesellschaft, vertriebsges, verwaltungs,
    beteiligungs, beteiligungsgesellschaft, handels, handelsges, dienstleistungs, produktions, besitz,
    gemeinnützige, gemeinnütziger, eingetragene genossenschaft, eingetragener verein, haftungsbeschränkt,
    kundenservice, kundenbetreuung, kundencenter, customer service, customer care, customer support,
    operations, unlimited company, designated activity company, dac, ulc, pbc, pllc, lllp, cic,
    sàrl, sagl, sprl, scrl, scs, sca, snc, selarl, scop, asbl, vzw, cvba, vof, slu, sau, lda, ltda, oyj, aps, zrt,
    d o o, gesmbh, partmbb, keg, s n c, w l l, fz llc, fze, fzco, u a, s coop, bv, nv, sl
""")
# The market that a group's company serves.
MARKETS = terms("""
    deutschland, germany, österreich, austria, schweiz, suisse, switzerland, france, nederland, netherlands, benelux,
    belgium, belgië, belgique, luxembourg, ireland, uk, italia, españa, iberia, polska, usa, u s a, north america,
    canada, australia, india, europe, europa, central europe, eu, emea
""")
# From one of these on, a name tells of a branch or of who owns it.
BRANCHES = terms("niederlassung, zweigniederlassung, filiale, inh, inhaber, inhaberin, succursale, vestiging")
# With only these before it, the market is what makes the name: "Air France".
SECTORS = terms("air, post, radio, tele, tv, bahn, rail, gas, strom, tourism, tourismus, bundesrepublik, republik")

TITLES = word_set("herr herrn frau familie firma mr mrs ms dr prof med dent vet jur rer nat dipl ing mag the")

LOWER_WORDS = word_set("""
    und der des die das den dem für von vom zu zur zum am an im in ob bei mit auf aus über nach ab bis per
    and of the for at to on de du la le les et sur en van het voor di il
""")
# Too short or too rare for the word lists to tell them from acronyms.
SHORT_WORDS = word_set("""
    bau amt rat hof süd ost alt bon öl dr st mr ms mrs co up my no nr tea pet toy oil inn sky spa pub zoo eis bio
""")
