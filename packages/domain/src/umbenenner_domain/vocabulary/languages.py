"""Words and signs that give away a document's language and country."""

import re

from umbenenner_domain.glossary import word_set

TELLTALES = {
    "de": word_set("""
        der die das und für mit von vom sie ihr ihre ihnen wir ist nicht bei zum zur auf bitte sehr rechnung betrag
        summe mwst ust seite straße str gmbh menge preis gesamt vielen dank telefon steuer uhr kasse rückgeld nr"""),
    "en": word_set("""
        the and for with you your our this is are to of please thank invoice amount number tax page street qty
        description price due payment cash change receipt account no by from dear cashier gst bill"""),
    "fr": word_set("""
        le la les et pour avec vous votre vos nous est du au aux sur par une facture montant tva ttc ht rue devis
        merci prix numéro siret madame désignation"""),
    "nl": word_set("""
        het een van voor met uw wij zijn niet op te aan bij factuur bedrag btw totaal kvk aantal prijs omschrijving
        geachte factuurdatum factuurnummer klant"""),
}

# Small words that sentences have and names lack.
SENTENCE_WORDS = word_set("""
    sie ihnen ihren ihrem ihrer wir uns unser unsere unseren ich mich mir ist sind war wird werden wurde haben hat habe
    kann können nicht auch dass wenn bitte ein eine einen einem einer diese dieser dieses oder als wie nach aus auf mit
    bei bis sich es noch nur hiermit gerne vielen danke dank
    you your we our us is are was were will be been has have can may not this that these if please or as with by from
    to on it an thank thanks
    vous votre vos nous notre est sont pas ce cette une pour par avec dans que qui merci
    u uw wij ons onze zijn niet deze dit een met wordt bedankt
""")
# Small words that may stand inside a name.
CONNECTORS = word_set("""
    und u der des die das dem für von vom zu zur zum am an im in ob bei and of the for at
    de du la le les et d l sur en van den het voor ten ter da di del y e
""")

_US_STATES = (
    "A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|P[AR]|RI|S[CD]|T[NX]|UT"
    "|V[AT]|W[AIVY]"
)
_US_STATE_NAMES = (
    "Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois"
    "|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri"
    "|Montana|Nebraska|Nevada|Hampshire|Jersey|New Mexico|New York|Carolina|Dakota|Ohio|Oklahoma|Oregon|Pennsylvania"
    r"|Rhode Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming|[A-Z]\. ?[A-Z]\.?"
)
_US_ZIP = rf"\b(?:{_US_STATES}|(?i:{_US_STATE_NAMES})),? +\d{{5}}"
US_TOWN = rf"{_US_ZIP}(?:-\d{{4}})?\b"
UK_POSTCODE = r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"

MONTH_FIRST_SIGNS = re.compile(
    rf"[A-Za-z],? {_US_ZIP}\b|\(\d{{3}}\) ?\d{{3}}-\d{{4}}\b|\b1-8\d\d-\d{{3}}-"
    r"|\bFDIC\b|(?i:\bmm/dd/yy)"
)
CANADA = re.compile(r"\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|\b(?:Canada|CAD|HST|GST)\b")
DAY_FIRST_SIGNS = re.compile(
    rf"[£€₹]|{UK_POSTCODE}|\b(?:NSW|VIC|QLD) \d{{4}}"
    r"|\+(?:[34]\d|6[0145]|27|9[17])|\.(?:uk|au|nz|my|sg|za|ie|in|de|fr|nl)\b|(?i:\bdd/mm/yy)"
)
YEAR_FIRST_WORDS = word_set("sek sweden sverige schweden bankgiro huf hungary lithuania jpy japan cny china krw korea")
DAY_FIRST_WORDS = word_set("""
    vat iban eur gbp chf aud nzd inr myr sgd zar aed rm abn gstin cgst pty pvt pte plc sdn bhd gmbh
    malaysia singapore australia india ireland kingdom germany france netherlands cheque iva nif cif
""")
