"""What documents call themselves."""

from umbenenner_domain.fields import Kind
from umbenenner_domain.glossary import Glossary, terms, word_set

HEADINGS = Glossary(
    {
        Kind.INVOICE: """
            *rechnung, rechnungskopie, rechnungsduplikat, honorarnote, kostennote, gebührennote, *liquidation,
            faktura, *invoice, invoices, tax invoice, commercial invoice, vat invoice, sales invoice,
            pro forma invoice, proforma invoice, bill, billing statement, folio, guest folio, fee note, debit note,
            facture, note d honoraires, *factuur, nota, jaarafrekening, eindafrekening, fattura, factura""",
        Kind.CREDIT_NOTE: """
            *gutschrift, gutschriftsanzeige, rechnungskorrektur, rechnungs korrektur, korrekturrechnung,
            stornorechnung, storno rechnung, stornobeleg, rechnungsstorno, credit note, credit memo,
            credit memorandum, credit invoice, refund note, avoir, facture d avoir, note de crédit, creditnota,
            creditfactuur, nota di credito""",
        Kind.RECEIPT: """
            *quittung, fahrkarte, ticket, kassenbon, kassenzettel, *beleg, barverkauf, zahlungsbestätigung, receipt,
            sales receipt, payment receipt, official receipt, cash receipt, cash bill, cash sale,
            payment confirmation, reçu, quittance, ticket de caisse, kassabon, kwitantie, betaalbewijs, ricevuta,
            scontrino, recibo, documento commerciale, factura simplificada""",
        Kind.REMINDER: """
            *mahnung, erinnerung, zahlungserinnerung, beitragserinnerung,
            mahnschreiben, zahlungsaufforderung, forderungsaufstellung, inkassoschreiben,
            offene forderung, offene rechnung, unbezahlte rechnung, überfällige rechnung, zahlungsrückstand,
            beitragsrückstand, sperrandrohung, reminder, payment reminder, overdue notice, overdue invoice,
            unpaid invoice, past due notice, dunning, dunning letter, dunning notice, final notice, final demand,
            rappel, relance, facture impayée, mise en demeure, *herinnering, aanmaning, ingebrekestelling""",
        Kind.OFFER: """
            *angebot, kostenvoranschlag, kostenschätzung, kostenplan, heil und kostenplan, offerte, offert, quote,
            quotation, price quote, sales quote, estimate, offer, proposal, devis, offre, prijsopgave, preventivo,
            presupuesto""",
        Kind.ORDER: """
            *bestellung, auftrag, auftragsbestätigung, bestellbestätigung, bestellschein, buchungsbestätigung,
            reservierungsbestätigung, reisebestätigung, auftragserteilung, order, purchase order, sales order,
            work order, order confirmation, order acknowledgement, order acknowledgment, order form,
            booking confirmation, reservation confirmation, confirmation, commande, bon de commande,
            confirmation de commande, bestelling, bestelbon, inkooporder, orden de compra, orderbevestiging,
            opdrachtbevestiging""",
        Kind.DELIVERY_NOTE: """
            *lieferschein, packzettel, packliste, frachtbrief, versandbestätigung, lieferavis, warenbegleitschein,
            delivery note, delivery order, delivery slip, delivery docket, delivery challan, delivery receipt,
            packing slip, packing list, dispatch note, despatch note, shipping note, bill of lading, waybill,
            bon de livraison, bordereau de livraison, pakbon, leverbon, afleverbon, vrachtbrief, albarán,
            documento di trasporto""",
        Kind.STATEMENT: """
            *auszug, kontoübersicht, umsatzübersicht, finanzübersicht, depotübersicht, jahresübersicht, finanzreport,
            rechnungsabschluss, kontoabschluss, saldenmitteilung, saldenbestätigung, standmitteilung, wertmitteilung,
            renteninformation, rentenauskunft, kontoauskunft, versicherungsverlauf, *aufstellung, *kostenabrechnung,
            *kartenabrechnung, wertpapierabrechnung, hausgeldabrechnung, leistungsabrechnung, dividendenabrechnung,
            statement, account statement, bank statement, card statement, statement of account, investment report,
            explanation of benefits, relevé, relevé de compte, extrait de compte, décompte, *afschrift,
            jaaroverzicht, rekeningoverzicht""",
        Kind.CONTRACT: """
            *vertrag, *vereinbarung, *versicherungsschein, *police, polizze, nachtrag, vertragszusammenfassung,
            vertragsbestätigung, contract, agreement, lease, addendum, policy schedule, insurance schedule,
            insurance policy, declarations, declaration page, declarations page, policy declarations, contrat,
            convention, avenant, bail, conditions particulières, *overeenkomst, polis, polisblad""",
        Kind.NOTICE: """
            *bescheid, *bescheide, *beschluss, *urteil, *verfügung, *anordnung, *festsetzung, *bewilligung,
            *genehmigung, *ladung, anhörung, anhörungsbogen, anhörungsschreiben, zeugenfragebogen, verwarnung,
            strafbefehl, *avis, *benachrichtigung, bekanntmachung, rentenanpassung, änderungsmitteilung,
            vorschreibung, notice, notification, tax bill, determination, payment advice, remittance advice,
            assessment, summons, judgment, avis d impôt, avis d imposition, jugement, arrêté, *aanslag, beschikking,
            besluit""",
        Kind.PAYSLIP: """
            lohnabrechnung, gehaltsabrechnung, entgeltabrechnung, verdienstabrechnung, bezügeabrechnung,
            lohn und gehaltsabrechnung, lohn gehaltsabrechnung, abrechnung der brutto netto bezüge, bezügemitteilung,
            brutto netto abrechnung, gehaltsmitteilung, besoldungsmitteilung, entgeltnachweis, verdienstnachweis,
            gehaltsnachweis, entgeltbescheinigung, lohnzettel, gehaltszettel, salärabrechnung, payslip, pay slip,
            pay stub, paystub, earnings statement, statement of earnings, pay statement, wage statement, pay advice,
            salary slip, wage slip, bulletin de paie, bulletin de salaire, fiche de paie, loonstrook, loonbrief,
            salarisstrook, salarisspecificatie""",
        Kind.CERTIFICATE: """
            *bescheinigung, *zeugnis, *urkunde, *zertifikat, *nachweis, *attest, *ausweis, zuwendungsbestätigung,
            spendenbestätigung, teilnahmebestätigung, spendenquittung, bestätigung über geldzuwendungen,
            wohnungsgeberbestätigung, meldebestätigung, versicherungsbestätigung, diplom, certificate,
            evidence of insurance, proof of insurance, certification, diploma, attestation, certificat, certificaat,
            verklaring, getuigschrift, jaaropgave, jaaropgaaf""",
        Kind.LETTER: """
            *kündigung, *bestätigung, *widerspruch, einspruch, widerruf, *mitteilung, *schreiben, anfrage, bewerbung,
            *einladung, beschwerde, reklamation, abmahnung, *erhöhung, *änderung, *anpassung, *auskunft, antwort,
            *klage, *erinnerung, zusage, absage,
            arztbrief, entlassungsbrief, termination, cancellation, invitation, complaint, cover letter,
            résiliation, convocation, réclamation, opzegging, uitnodiging""",
        Kind.OTHER: """
            *protokoll, *bericht, *gutachten, *antrag, *vermerk, *notiz, *formular, *erklärung, *vollmacht, *befund,
            *berechnung, *bedingungen, *anleitung, *ordnung, *plan, *liste, *bogen, einschreiben, stellungnahme,
            *satzung, lebenslauf, merkblatt, datenblatt, minutes, report, memo, memorandum, agenda,
            application, form, manual, terms and conditions, curriculum vitae, boarding pass, procès verbal,
            compte rendu, rapport, notulen""",
    }
)
# These headings' words are as often part of something else.
VAGUE_HEADINGS = word_set("""
    bill nota avoir beleg auftrag order confirmation commande offer offre proposal estimate quote auszug statement
    notice bail lease convention police polis nachtrag antwort schreiben einschreiben ticket form application plan
    report manual agenda assessment rappel erinnerung
""")

# After one of these, a heading's word only labels a field: "Invoice date".
FIELD_WORDS = word_set("""
    date datum total totaal amount to address adresse period terms due value from by type currency status summary
    details breakdown item items acct account balance time ref reference placed issued closing is betrag
""")
# Words before a heading's word that add nothing to a title.
HEADING_LEADS = word_set(
    "ihr ihre dein deine unser unsere die der das your our the votre notre uw kopie copy original duplicata"
)

POSSESSIVES = word_set("ihr ihre ihrem ihrer ihres ihren mein meine meines meiner your my votre vos uw")
# After one of these, a date tells which document is meant.
CITING = word_set("vom dated of du van")

# Type codes of UNTDID 1001. The buyer writes what is self-billed.
CREDIT_NOTE_CODES = word_set("81 83 261 262 296 308 381 396 420 458 502 503 532")
CORRECTED_INVOICE_CODES = word_set("384 471 472 473")
SELF_BILLED_CODES = word_set("261 389 471 473 500 501 502 527")

# Headings of orders that the buyer writes.
OWN_ORDERS = terms(
    "purchase order, bestellung, bestellschein, bon de commande, inkooporder, bestelbon, orden de compra"
)

# These count only as the heading: sellers, too, print them, over a payment slip.
REMITTANCES = terms("remittance advice, zahlungsavis, avis de paiement")

# An invoice that the buyer writes.
SELF_BILLED = terms("""
    self billing, self billed, self bill, recipient created, gutschriftsverfahren, gutschriftverfahren,
    abrechnungsgutschrift, autofacturation
""")
