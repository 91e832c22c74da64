"""The labels of a document's number, its total, its tax and its due date."""

from umbenenner_domain.fields import Kind
from umbenenner_domain.glossary import Glossary, terms, word_set

NUMBER_WORDS = word_set("nr nummer no number num n numéro id de du")

# None as the meaning: the number of whatever the document is.
NUMBER_LABELS: Glossary[Kind | None] = Glossary(
    {
        Kind.INVOICE: """
            *rechnungsnummer, rechnungsnr, rechnungs nr, rechnungs nummer, *rechnung, honorarnote,
            rechn nr, re nr, rg nr, invoice,
            inv no, bill no, bill number, facture, factuur, factuurnummer, factuurnr""",
        Kind.CREDIT_NOTE: """
            gutschrift, gutschriftsnummer, gutschriftnummer, gutschriftsnr, gutschrifts nr, rechnungskorrektur,
            stornorechnung, credit note, credit memo, avoir, creditnota""",
        Kind.RECEIPT: "quittung, quittungsnummer, bon nr, bonnr, bonnummer, receipt, reçu, ticket",
        Kind.REMINDER: "mahnnummer, mahnungsnummer",
        Kind.OFFER: """
            angebot, angebotsnummer, angebotsnr, angebots nr, kostenvoranschlag, kv nr, offerte, offertenummer, quote,
            quotation, estimate, devis""",
        Kind.ORDER: """
            bestellung, bestellnummer, bestellnr, bestell nr, auftrag, auftragsnummer, auftragsnr, auftrags nr,
            auftragsbestätigung, buchungsnummer, order, po, p o, commande, ordernummer, bestelnummer""",
        Kind.DELIVERY_NOTE: """
            lieferschein, lieferscheinnummer, lieferscheinnr, delivery note, packing slip, bon de livraison, pakbon""",
        Kind.STATEMENT: "*auszug, auszugsnummer, auszugsnr, auszugs nr, statement no, statement number, relevé n",
        Kind.CONTRACT: """
            vertragsnummer, vertragsnr, vertrags nr, vertrag nr, versicherungsscheinnummer, versicherungsschein,
            versicherungsnummer, policennummer, policy number, policy no, contract no, contract number, polisnummer""",
        Kind.OTHER: "berechnung, verrechnung, anrechnung",
        None: "belegnummer, belegnr, beleg nr, dokumentnummer, document no, document number, doc no",
    }
)

FILE_NUMBER_LABELS = terms("aktenzeichen, az, geschäftszeichen, kassenzeichen, unser zeichen, our ref, our reference")

# The meaning is the label's rank: what is to be paid outranks a sum.
TOTALS = Glossary(
    {
        2: """
            rechnungsbetrag, rechnungssumme, rechnungstotal, gesamtbetrag, endbetrag, endsumme, gesamtsumme,
            bruttobetrag, zahlbetrag, zu zahlen, zu zahlender betrag, auszahlungsbetrag, überweisungsbetrag,
            gutschriftsbetrag, bruttosumme, rechnungsendbetrag, gesamtrechnungsbetrag,
            invoice amount, due payable, gesamtforderung, nachzahlung, guthaben, grand total, invoice total, total due,
            amount due, balance due, total amount due, amount payable, total payable, to be paid, net pay,
            total ttc, montant ttc, net à payer, total à payer, te betalen, factuurbedrag, totaalbedrag""",
        1: "summe, gesamt, brutto, gesamtpreis, total, amount paid, ttc, totaal, totale",
    }
)
ASKING = terms("überweisen sie, zahlen sie, begleichen sie, um überweisung, please pay, please transfer, please remit")
PART_SUMS = terms("""
    netto*, net, ohne, exkl, zzgl, mwst, ust, *steuer, sub, excl*, before, tax, vat, gst, qty, quantity, items,
    discount, deductions, abzüge, savings, hours, ht, hors, tva, btw
""")
INCLUDING = word_set("inkl inklusive incl including inclusive inclusief with brutto")
GROSS = word_set("brutto bruttobetrag gross")
IN_THE_READERS_FAVOUR = word_set("guthaben")
# Beside one of those, these words speak of an account, and not of this bill.
OF_A_BALANCE = word_set("bleibt stehen kundenkonto aktuelles karte gutschein")
# They leave a total whole. The meaning is whether a discount has been taken off it.
DISCOUNT_NOTES = Glossary(
    {
        True: "after discount, after discounts, nach rabatt, na korting",
        False: """
            ohne skonto, ohne skontoabzug, ohne abzug, ohne abzüge, kein skonto, kein skontoabzug, no discount,
            sans escompte""",
    }
)
CONDITIONS = word_set("if within bei binnen")

TAXES = terms("""
    mwst*, mws, ust, *umsatzsteuer, umsatzsteuer*, mehrwertsteuer*, steuer, steuern, steuerbetrag, steuersumme,
    vat, tax, taxes, gst, hst, cgst, sgst, igst, tva, btw, iva, moms
""")
# Beside one of those, these words still label the tax itself, and no price with or without it.
ABOUT_A_TAX = word_set("""
    zzgl zuzügl zuzüglich plus add davon darin enthalten enthaltene enthaltener gesetzl gesetzliche ges aus auf von
    betrag summe gesamt total amount sales on of at rate standard included montant dont totaal bedrag over
    eur euro chf usd gbp
""")

WITHOUT_TAX = word_set("netto nettobetrag nettosumme gesamtnetto net ohne exkl excl excluding exclusive ex ht")

DUE_LABELS = terms("""
    fällig*, *fälligkeit, zahlbar, zahlungsziel, zahlungstermin, zahlungsfrist, due, payable, pay by, échéance,
    date limite de paiement, à régler, à payer avant, vervaldatum, vervaldag, verval datum, betalen voor
""")
# In a sentence with one of these, a deadline is that of the payment.
PAYING = terms("""
    fällig*, zahlbar, zahlen, bezahlen, zahlung, zahlungsziel, zahlungsfrist, zahlungsbedingung*, zahlungskondition*,
    überweis*, begleich*, ohne abzug, rein netto, abgebucht, abbuchung, eingezogen, pay, payment, payable, due, remit,
    terms, paiement, régler, règlement, prélevé, betalen, betaling*, voldoen
""")
DEADLINES = word_set("bis spätestens by before until avant uiterlijk voor")
DEBITS = word_set("abgebucht abbuchung eingezogen buchen prélevé debited")
DISCOUNTS = terms("skonto*, *skonto, discount, escompte, korting")
# Days that count from something else than the document's date, or lead to something else than its payment.
OTHER_TERMS = terms("""
    erhalt, zugang, *eingang, lieferung, monatsende, receipt, delivery, eom, end of month, réception, fin de mois,
    ontvangst, verzug*, widerruf*, *spruch, einwend*, reklam*, rückgabe*, return*, refund*, late, overdue, interest,
    not, nicht, nächste*, next
""")

CURRENCIES = {"€": "EUR", "Euro": "EUR", "£": "GBP", "₹": "INR", "Fr.": "CHF"} | {
    code: code for code in ("EUR", "USD", "GBP", "CHF", "CAD", "AUD", "NZD", "SGD", "MYR", "INR", "SEK", "NOK", "DKK")
}
DOLLARS = frozenset({"USD", "CAD", "AUD", "NZD", "SGD"})
