"""Legal forms, titles and the short words that are no acronyms."""

import re
from functools import lru_cache

from umbenenner_domain.naming.words import word_set

# These are legal forms in any case of letters. The odd spellings are OCR's.
_PLAIN = (
    r"g?[g6](?:m|n|rn)bh|ges\.? ?m\.? ?b\.? ?h|g\.m\.b\.h|mbh|mbb|kgaa|ohg|gbr|partg(?:mbb)?|vvag|aör|kdör|k\.d\.ö\.r"
    r"|partnerschaft(?:sgesellschaft)?|gemeinn(?:ü|ue)tzige (?:gmbh|ug)"
    r"|e\. ?v|e\. ?k(?:fm|fr)?|e\. ?u|e\.g|aktiengesellschaft|kommanditgesellschaft|gesellschaft mit beschränkter"
    r"|(?:anstalt|k(?:ö|oe)rperschaft) des (?:ö|oe)ffentlichen|versicherungsverein a(?:\. ?g|uf)|a\. ?g"
    r"|inc|incorporated|corp|corporation|ltd|limited|llc|l\.l\.c|llp|plc|pty|pvt|pte|private limited|member fdic"
    r"|s[do0]n\.? ?[b8]h[do0]|sdn|bhd|berhad|[s5]/b|sarl|s\.a\.r\.l"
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


@lru_cache(maxsize=1024)
def legal_form_in(text: str) -> re.Match[str] | None:
    """The first legal form that follows a name, with the space before it."""
    return _LEGAL_FORM.search(text)


TITLES = word_set("herr herrn frau familie firma mr mrs ms dr prof med dent vet jur rer nat dipl ing mag the")

LOWER_WORDS = word_set("""
    und der des die das den dem für von vom zu zur zum am an im in ob bei mit auf aus über nach
    and of the for at to on de du la le les et sur en van het voor
""")
SHORT_WORDS = word_set("""
    bau amt bad gas rat hof see süd ost neu alt ihr max jan tim tom eva uwe kai ute ida ben leo dr st mr ms sri
    one two six ten new old big top car bar sun sea tea pet toy air oil inn art red sky hot day way you our my tax pay
    mai wir bon co up
""")
