"""The set phrases of letters, fax covers and till receipts."""

from umbenenner_domain.glossary import terms, word_set

GREETINGS = terms("""
    sehr geehrte, sehr geehrter, sehr geehrtes, sehr verehrte, guten tag, hallo, liebe, lieber, liebes, werte, werter,
    grüezi, grüß gott, moin, servus, dear, my dear, gentlemen, ladies and gentlemen, sirs,
    hello, hi, to whom it may concern, madame monsieur, monsieur madame,
    cher, chère, chers, bonjour, messieurs, geachte, beste heer, beste mevrouw, beste klant, gentile, egregio, estimado
""")
# A greeting only where a comma ends the line: otherwise these begin an address.
SHORT_GREETINGS = word_set("madame monsieur maître beste")

CLOSINGS = terms("""
    mit freundlichen, mit freundlichem, mit besten, mit bestem, mit herzlichen, mit kollegialen, mit vorzüglicher,
    mit sportlichen, freundliche grüße, freundlichen gruß, freundlich grüßt, viele grüße, beste grüße,
    herzliche grüße, liebe grüße, schöne grüße, hochachtungsvoll, es grüßt, mfg, sincerely, yours sincerely,
    yours faithfully, yours truly, very truly yours, kind regards, best regards, warm regards, regards, best wishes,
    respectfully, cordially, yours very truly, thanking you, with best wishes, with kind regards, warmly,
    distinti saluti, cordiali saluti, atentamente, cordialement, bien cordialement, veuillez agréer,
    je vous prie d agréer, nous vous prions d agréer, meilleures salutations, sincères salutations,
    met vriendelijke, vriendelijke groet, hoogachtend, gratefully, all the best, in fede, met vr groet
""")
# A closing only where it is the whole line.
SHORT_CLOSINGS = terms("thanks, many thanks, cheers, best, yours, gruß, grüße, groet, groeten, saludos")

SUBJECT_LABELS = terms(
    "betreff, betrifft, betr, thema, subject, sub, re, regarding, objet, concerne, onderwerp, betreft"
)

# Lines near the subject that only cite something.
CITATIONS = terms("""
    ihr schreiben, ihre nachricht, ihr zeichen, ihre zeichen, unser zeichen, unsere zeichen, mein zeichen, bezug,
    ihre anfrage vom, ihr antrag vom, ihre e mail, unser schreiben, mein schreiben, aktenzeichen, az, geschäftszeichen,
    *nummer, nr, anlage, anlagen, bitte, seite, your ref, our ref, your reference, our reference, your letter, ref,
    reference, account number, page, vos réf, nos réf, référence, pièce jointe, kenmerk, uw kenmerk, ons kenmerk
""")

TO_WHOM = terms("an die, an den, an das, an alle, an unsere, to all, to the, to our")

FAX_HEADINGS = terms("""
    fax, telefax, faxnachricht, fax nachricht, faxmitteilung, faxdeckblatt, deckblatt, faxvorblatt, sendebericht,
    facsimile, cover, cover sheet, cover page, transmittal, transmission, sheet, télécopie, page de garde, voorblad
""")
COVER_HEADINGS = terms("""
    *deckblatt, *vorblatt, *begleitschein, *begleitzettel, laufzettel, erfassungsbeleg,
    trennblatt, scanauftrag, scanprotokoll, scanservice, scan service, transfervermerk,
    digitalisierte, digitalisierter, digitalisierung, gescannte, eingescannte, postscan, posteingangsblatt,
    digitaler posteingang, digitale post, cover sheet, cover page, scanned mail, scanned item, scan report,
    separator sheet, page de garde
""")
SMALL_PRINT_HEADINGS = terms("""
    *geschäftsbedingungen, agb, *lieferbedingungen, *verkaufsbedingungen, *zahlungsbedingungen,
    *vertragsbedingungen, *versicherungsbedingungen, allgemeine bedingungen, datenschutz*, hinweise zum datenschutz,
    widerrufsbelehrung, informationen zur verarbeitung, informationen zur datenverarbeitung,
    informationen zum datenschutz, information zur datenverarbeitung, wichtige hinweise, allgemeine hinweise,
    erläuterungen, terms and conditions, terms conditions, general terms, terms of sale, privacy notice,
    privacy policy, conditions générales, algemene voorwaarden
""")
COVER_FIELDS = word_set("gescannt scandatum scan erfasst stapel sendungsnummer blattzahl scanned batch")
FAX_FIELDS = word_set("seiten seitenzahl seitenanzahl deckblatt faxdeckblatt pages cover pagina")

TILL_WORDS = word_set("""
    kasse kassierer kassiererin bon bonnr kassenbon kassenbeleg kundenbeleg rückgeld gegeben geg bar bediente bediener
    kellner tisch tse kartenzahlung girocard pfand einkauf säule zapfsäule
    cashier cash change rounding tendered tender till pax waiter counter terminal pos pump dine takeaway receipt
    caisse caissier espèces rendu ticket kassa kassabon contant wisselgeld pinnen
""")

# Words that decide a rule and are long enough to be told from an OCR slip of one letter.
MENDABLE = word_set("""
    rechnung rechnungsdatum rechnungsnummer rechnungsbetrag gesamtbetrag belegdatum lieferdatum lieferschein
    geburtsdatum eingegangen fälligkeit gutschrift quittung mahnung zahlungserinnerung bescheid bescheinigung
    kontoauszug kündigung bestellung angebot finanzamt geehrte freundlichen kundennummer invoice receipt statement
    cashier facture factuur
""")
