"""Words that tie a page to the one before it."""

from umbenenner_domain.glossary import terms, word_set

PAGE_WORDS = "seite|blatt|s\\.|page|pagina|página|pag\\.|blad|sheet|folio"
OF_WORDS = "von|v\\.|of|sur|de|di|van|/"

# What stands before the number of another page.
REFERRALS = terms("siehe, auf, vgl, weiter, fortsetzung, see, on, turn to, voir, zie")
CARRIED_OVER = terms("""
    übertrag, *übertrag, fortsetzung, folgeseite, folgeblatt, nächste seite, nächsten seite, bitte wenden, umseitig,
    rückseite, zum schreiben vom, continued, continuation, cont d, carried forward, brought forward, next page,
    overleaf, please turn over, à reporter, page suivante, vervolg
""")
ENCLOSURES = terms("""
    anlage, anlagen, anhang, anbei, beilage, beilagen, beiliegend*, beigefügt*, beiblatt, enclosure, enclosures, encl,
    enclosed, attachment, attached, appendix, annex, annexe, exhibit, schedule, ci joint, pièce jointe, bijlage
""")
# Headings of what comes with a document, on its back or on a sheet of its own.
APPENDAGES = terms("""
    *bedingungen, agb, *belehrung, *hinweise, hinweis, *informationen, erläuterungen, merkblatt, preisblatt,
    datenschutz*, widerrufs*, zahlteil, empfangsschein, überweisung, *überweisung, zahlschein, *mandat, antwort,
    rückantwort, einzelverbindungs*, terms, conditions, privacy, important information, notes, payment slip,
    remittance, voorwaarden
""")
TITLES_OF_ADDRESS = word_set("herr herrn frau firma familie eheleute mr mrs ms monsieur madame dhr mevr")
