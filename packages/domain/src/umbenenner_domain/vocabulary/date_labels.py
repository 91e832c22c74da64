"""What the words beside a date say about it."""

from enum import Enum, auto

from umbenenner_domain.fields import Kind
from umbenenner_domain.glossary import Glossary, terms, word_set


class Role(Enum):
    ISSUED = auto()
    DATE = auto()  # the bare word, which other words may qualify
    SOME_DATE = auto()  # a compound that we do not know
    PRINTED = auto()
    START = auto()
    DUE = auto()
    PERIOD = auto()
    BIRTH = auto()
    REFERENCE = auto()
    RECEIVED = auto()


# A kind as the meaning says: this is the date of such a document, be it the one at hand or one that it cites.
DATE_LABELS: Glossary[Role | Kind] = Glossary(
    {
        Role.ISSUED: """
            ausstellungsdatum, ausstelldatum, ausgestellt, ausstellungstag, datum der ausstellung, belegdatum,
            beleg datum, briefdatum, dokumentdatum, dokumentendatum, erstellungsdatum, erstelldatum, ausgefertigt,
            ausfertigungsdatum, ausfertigung vom,
            ausgabedatum, unser datum, gesendet,
            versendedatum, sendedatum, bearbeitungsdatum, tagesdatum,
            berichtsdatum, befunddatum, verkündet,
            date of issue, issue date, date issued, issued, issued date, issuing date, issuance date, date of issuance,
            document date, doc date, letter date, date of letter, date of this letter, report date, sent, date sent,
            date mailed, mailing date, tax point, tax date, date d émission, émis, émise, établi, établie,
            date du document, date d établissement, documentdatum, datum van uitgifte, dagtekening,
            fecha de emisión, fecha emisión, fecha de expedición, data di emissione, data emissione, data documento,
            data de emissão, mail date, mailed, written, date of submission, submission date,
            dispatched on, issue dt, date raised, raised, amendment date, date of report, date of certificate,
            certificate date, date of document, date de délivrance, délivré, délivrée, fait, date d envoi, envoyé,
            opgemaakt, opgesteld, afgegeven, afgiftedatum, datum afgifte, verzonden, emitida, emitido, expedida,
            expedido, expedición, emisión, fecha expedición, emessa, emesso, emissão""",
        Role.DATE: """
            datum, date, dated, dat, dt, ort datum, ort und datum, datum uhrzeit, datum zeit, date time, date and time,
            place date, place and date, lieu et date, plaats en datum, fecha, data, dato""",
        Role.SOME_DATE: "*datum",
        Role.PRINTED: """
            druckdatum, gedruckt, ausgedruckt, erstellt, stand, printed, print date, date printed, prepared,
            date prepared, produced, processed, date processed, run date, entered, date entered, created,
            creation date, date created, generated, as of, as at, édité, éditée, imprimé, date d édition,
            date de création, afdrukdatum, aangemaakt, unterschrieben, unterzeichnet, signed, countersigned, signé,
            erzeugt, generiert, date generated, date run, généré, générée, créé, créée, afgedrukt, generado, impreso,
            stampato, generato""",
        Role.START: """
            *beginn, effective, effective date, start date, commencement date, inception date, gültig ab,
            date d effet, ingangsdatum, vertragsschluss""",
        Role.DUE: """
            fällig*, zahlbar, *zahlungsziel, *frist, bis, bis zum, spätestens, gültig*, *termin, abbuchung*, abgebucht,
            einzug*, valuta*, wertstellung, skonto, ablauf*, zahlungsbedingung*, nächste*, *ende,
            voraussichtlich*, estimated, expected, estimated delivery date, expected delivery date,
            required, need by, needed by, ship by, direct debit, autopay,
            due, due date, date due, payable, pay by, by, before, until, till, valid*, expir*, expiry date, exp date,
            expiration date, deadline, next, next statement date, next bill date, next billing date, next invoice date,
            renewal date, maturity date, end date, terms, à payer,
            à régler, échéance, date d échéance, date limite, avant, jusqu au,
            valable, date de validité, prélevé, prélèvement, date de prélèvement, prochaine facture, prochain,
            vervaldatum, vervaldag, verval datum, uiterlijk, betalen voor, geldig, vencimiento, fecha de vencimiento,
            fecha de cargo, vto, vence, válido, valido, entro, drafted, withdrawn, debited, incasso, lastschrift*,
            cancel after, cancel date, not before, not after, ends, zahlungsfrist, scadenza, data di scadenza,
            data scadenza""",
        Role.PERIOD: """
            stichtag, event date, date of event, wedding date, date of travel, travel, flight date, etd, eta,
            reading date, read date, meter read, date of joining, joining date, doj, veranstaltungsdatum,
            *zeitraum, *periode, *laufzeit, leistungsdatum, leistungstag, ab, ab dem, seit, seit dem, zum, von,
            anreise*, abreise*, eintritt*, austritt*, *zulassung, datum der erstzulassung,
            ablesedatum, ablesung, behandlungsdatum, reisedatum,
            period end, period start,
            period, periods, from, to, through, thru, since, ending, beginning, service date, date of service,
            arrival, arrival date, departure, departure date, check in, check out, hire date, date of hire,
            return, outward, outbound, depart, departs, arrive, arrives, pick up, pickup, travel date, admitted,
            date of supply, au, depuis, à partir du, à compter du, date d entrée, tot, t m, vanaf, sinds""",
        Role.BIRTH: """
            geburt*, geboren, geb, geb datum, geb dat, gebdatum, born, birth*, date of birth, birth date, dob, d o b,
            né, née, date de naissance, geboortedatum, verstorben, sterbedatum""",
        Role.REFERENCE: """
            vom, *schreiben, *nachricht, ihr zeichen, ihre zeichen, bezug, antragsdatum, schadentag, schadendatum,
            unfalltag, tatzeit, tattag, mandatsdatum, datum ihres schreibens, datum ihrer nachricht, letzte*,
            beglaubigt, besichtigt, inspected, date of accident, date of incident, incident date, accident date,
            opened, date opened, open date, original date, ack date, lr date, challan date, ref date, reference date,
            version, your letter, your letter dated, letter dated, your ref, of, previous, previous statement date,
            last, prior, valuation date, member since, customer since, last statement date, date of loss, rev,
            revised, revision, sort code, tel, telefon, phone, fax, du, votre courrier, uw brief, van, d d""",
        Role.RECEIVED: """
            eingegangen, eingang*, posteingang, erhalten, zugestellt, gescannt, erledigt,
            received, date received, received date, scanned, reçu, date de réception, ontvangen, ingekomen""",
        Kind.INVOICE: """
            *rechnungsdatum, rechnungs datum, rechnung datum, rechn datum, rechn dat, re datum, rg datum, rech datum,
            datum der rechnung, rechnungsstellung, fakturadatum, fakturdatum, rechnungs und lieferdatum,
            rechnungs und leistungsdatum, rechnungsdatum lieferdatum, rechnungsdatum leistungsdatum,
            liefer und rechnungsdatum, invoice date, inv date, date of invoice, invoiced, invoice issued, bill date,
            billing date, date of bill, billed, date de facture, date de la facture, date facture,
            date de facturation, date facturation, inv dt, invoice dt, bill dt, facturé, facturée, gefactureerd,
            factuurdatum, factuur datum, notadatum, fecha de factura, fecha factura, data fattura""",
        Kind.CREDIT_NOTE: """
            gutschriftsdatum, gutschriftdatum, stornodatum, credit note date, credit date, credit memo date,
            date de l avoir, creditnotadatum""",
        Kind.RECEIPT: """
            quittungsdatum, kaufdatum, bondatum, zahlungsdatum, bezahlt, receipt date, date paid, paid,
            payment date, date of payment, purchase date, date of purchase, purchased, date of sale, sale date,
            transaction date, trans date, trx date, txn date,
            date de paiement, date d achat, date de vente, betaaldatum""",
        Kind.REMINDER: "mahndatum, mahnungsdatum, reminder date, date de relance",
        Kind.OFFER: """
            angebotsdatum, offertdatum, quote date, quotation date, estimate date, offer date, proposal date,
            date du devis, date de devis, offertedatum""",
        Kind.ORDER: """
            bestelldatum, auftragsdatum, bestellt, gebucht, buchungsdatum, tag der buchung, tag der bestellung,
            datum der bestellung, bestellung aufgegeben, order date, date of order, date ordered, ordered,
            order placed, po date, p o date, booking date, date de commande, date de la commande, besteldatum,
            orderdatum, order datum, booked, date booked, fecha de pedido, fecha del pedido, data ordine""",
        Kind.DELIVERY_NOTE: """
            lieferdatum, liefer datum, lieferscheindatum, versanddatum, geliefert, delivery date, date of delivery,
            ship date, shipping date, shipment date, date shipped, shipped, delivered, dispatch date, despatch date,
            date de livraison, date d expédition, leverdatum, afleverdatum, leveringsdatum, verzenddatum,
            fecha de entrega, entrega, data di consegna, consegna, zustellung, lieferung, livraison, levering""",
        Kind.STATEMENT: """
            auszugsdatum, abrechnungsdatum, abschlussdatum, statement date, stmt date, date of statement, closing date,
            statement closing date, date du relevé, date d arrêté, datum afschrift""",
        Kind.CONTRACT: "vertragsdatum, contract date, agreement date, date of agreement, date du contrat",
        Kind.NOTICE: """
            bescheiddatum, datum des bescheids, datum des bescheides, notice date, date of notice,
            date of this notice, date de l avis""",
        Kind.PAYSLIP: """
            zahltag, auszahlungsdatum, pay date, pay day, payday, paydate, check date, cheque date, advice date,
            deposit date, process date, date de paie""",
    }
)

# Words between a label or a place and its date.
FILLERS = word_set("den dem der am on the le op il el per um at uhr pm is ist")
# "Ausgestellt in Musterstadt am"
AT_A_PLACE = word_set("in zu at à te en a")
# These speak of a date only if it follows them at once.
LEADING_ON = word_set("by of to van du au")
# Before any label, these make it that of a later or an earlier document.
OF_ANOTHER_TIME = word_set("next previous last prior")
# Words that tie a document's own heading to its date: "Rechnung 17 vom".
OF = word_set("vom v du of dated from van d del")
THIS = word_set("this diese dieser dieses ce cette deze dit")
# "Diese Bescheinigung wurde am … erstellt"
DRAWN_UP = word_set("erstellt ausgestellt erzeugt gedruckt")
# "… hat das Gericht am … beschlossen", "This agreement is entered into as of …"
CONCLUDED = word_set("beschlossen entered made executed")
RECEIVING = word_set("erhalten received reçu ontvangen")
STAMP_HEADS = terms("""
    eingegangen, eingang, posteingang, rechnungseingang, erhalten, gebucht, verbucht, bezahlt, geprüft, erledigt,
    gescannt, kontiert, freigegeben, sachlich richtig, am, und, received, paid, posted, entered, approved, scanned,
    reçu, payé, ontvangen, geboekt
""")
APPOINTMENT_FIELDS = word_set("uhrzeit zeit beginn ort raum saal treffpunkt wo einlass time venue location room where")
CITED_NUMBERS = terms("bestell*, auftrag*, order, po")
_DEPARTURES = "abreise*, departure, departure date, check out, checkout, départ, vertrek, salida, partenza"
STAY_ENDS, PERIOD_ENDS = terms(_DEPARTURES), terms(f"{_DEPARTURES}, ending, period end")
PAGE_WORDS = word_set("seite blatt page")
RANGE_WORDS = word_set("bis zum to through thru until au tot t m und and")
