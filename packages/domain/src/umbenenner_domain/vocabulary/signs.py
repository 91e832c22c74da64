"""Words that betray a document's kind, wherever they stand. What each group counts for a kind is fitted."""

from umbenenner_domain.glossary import Glossary

# A group that is named after a kind is that kind's own.
SIGNS = Glossary(
    {
        "invoice": """
            rechnungsnummer, rechnungsnr, rechnungs nr, rechnung nr, rechnungsdatum, rechnungsbetrag,
            rechnungssumme, leistungsdatum, leistungszeitraum, abrechnungszeitraum, in rechnung, berechnen wir,
            berechne ich, diese rechnung, dieser rechnung, rechnungsstellung, rechnungserhalt, goä, goz, rvg,
            zahlteil, invoice number, invoice no, invoice date, invoice total, invoice amount, this invoice,
            bill date, your bill, billing period, billing date, billing cycle, billing summary, current charges,
            new charges, folio, date de facture, numéro de facture, n de facture, facture n, votre facture,
            date de facturation, factuurnummer, factuurnr, factuurdatum, factuurbedrag, factuur nummer,
            factuur datum, de factuur""",
        "credit_note": """
            gutschriftsbetrag, gutschriftsnummer, gutschriftsnr, gutschrift nr, gutschriftsdatum, schreiben wir,
            gutgeschrieben, erstatten wir, erstattungsbetrag, ursprungsrechnung, storniert, retoure, rücksendung,
            credit note number, credit note no, credit date, total credit, credits remaining, original invoice,
            avoir n, à déduire, remboursement, creditnotanummer, gecrediteerd""",
        "receipt": """
            betrag erhalten, dankend erhalten, quittungsnummer, bar erhalten, zahlung erhalten, amount paid, date paid,
            receipt number, receipt no, receipt date, payment received, received from, received with thanks, paid on,
            your receipt, this receipt, thank you for your payment, thanks for your payment,
            pour acquit, reçu de, montant payé, voldaan, betaald met""",
        "reminder": """
            mahnstufe, zahlungseingang feststellen, zahlungseingang verzeichnen, keinen zahlungseingang,
            kein zahlungseingang, keine zahlung, nicht eingegangen, gläubiger, gläubigerin, gegenstandslos,
            hauptforderung, gesamtforderung, inkassokosten, inkassovergütung, zahlungsrückstand, rückständige,
            rückständigen, überfällig, überfällige, überfälligen, unbezahlte, unbezahlt, offene forderung,
            offenen forderung, offenen rechnung, offenen betrag, offene posten, noch offen, noch aus, nicht beglichen,
            nicht bezahlt, nicht gezahlt, nicht ausgeglichen, letztmalig, entgangen, übersehen, erinnern wir,
            zu erinnern, inzwischen gezahlt, bereits gezahlt haben, überschnitten, mit dem einzug, trotz mahnung,
            for collection, collect a debt, debt collector, account is past due,
            dunning level, days overdue, is overdue, now overdue, remains unpaid, still unpaid, still outstanding,
            remains outstanding, not yet received, not received your payment, disregard this, our records show,
            sauf erreur, impayée, impayé, reste due, nog niet betaald, nog niet ontvangen, nog niet voldaan""",
        "late_fees": """
            mahngebühr, mahngebühren, mahnkosten, mahnspesen, mahnverfahren, mahnung, mahnungen, inkasso,
            zahlungserinnerung, verzugszinsen, säumniszuschlag, säumniszuschläge, rückstand, dunning fee, late fee,
            debt collection, arrears, pénalités de retard, incassokosten""",
        "offer": """
            angebotsnummer, angebotsnr, angebots nr, angebot nr, angebotsdatum, angebotssumme, angebotspreis,
            freibleibend, unterbreiten, bieten wir, dieses angebot, unser angebot, folgendes angebot, bindefrist,
            auftragserteilung, voraussichtliche kosten, quote number, quote no, quote date, quotation no,
            quotation date, quotation number, estimate date, estimate no, this quote, this quotation, this estimate,
            valid until, pleased to quote, bon pour accord, devis n, validité, offertenummer, offertedatum,
            geldig tot, vrijblijvend""",
        "order": """
            bestellen wir, wir bestellen, bestelle ich, beauftragen wir, bitten um lieferung, bestätigen ihren auftrag,
            bestätigen ihre bestellung, bestellung aufgegeben, bestellübersicht, voraussichtliche lieferung,
            liefertermin, buchungsnummer, buchungscode, reservierungsnummer, ihre buchung, ihre reservierung,
            please deliver, please supply, this order, this purchase order, order placed, order total, order summary,
            order type, estimated delivery, booking reference, confirmation number, your booking, your reservation,
            votre commande, votre réservation, uw bestelling, je bestelling""",
        "delivery_note": """
            ware erhalten, ware vollständig, ware ordnungsgemäß, gelieferte menge, liefermenge, restmenge, packstücke,
            versandart, received in good, received by, qty shipped, quantity shipped, qty delivered, backordered,
            gross weight, packages, quantité livrée, colis, geleverd, colli""",
        "statement": """
            kontostand, alter saldo, neuer saldo, anfangssaldo, endsaldo, anfangsbestand, endbestand, buchungstag,
            wertstellung, valuta, auszugsnummer, auszug nr, depotwert, kurswert, rückkaufswert, vertragsguthaben,
            umlageschlüssel, verteilerschlüssel, vorauszahlungen, entgeltpunkte, regelaltersrente, dispositionskredit,
            opening balance, closing balance, beginning balance, ending balance, statement period, new balance,
            statement date, closing date, brought forward, carried forward, withdrawals, deposits, account summary,
            credit limit, minimum payment, portfolio value, account value, paid in, paid out, money in, money out,
            ancien solde, nouveau solde, solde précédent, solde créditeur, solde débiteur, beginsaldo, eindsaldo,
            vorig saldo, nieuw saldo""",
        "contract": """
            vertragsparteien, vertragsgegenstand, vertragsbeginn, vertragsdauer, vertragslaufzeit, mindestlaufzeit,
            nachfolgend, im folgenden, salvatorische, wird folgender, folgenden vertrag, die parteien,
            dieses vertrages, dieser vertrag, kündigungsfrist, schriftform, versicherungsbeginn, versicherungssumme,
            selbstbeteiligung, mietbeginn, mietsache, probezeit, hereinafter, the parties, governing law, whereas,
            this agreement, this contract, contract dates, contract no, named insured, policy period, this policy,
            deductible, deductibles, coverages, limits of liability, policyholder, soussignés, ci après,
            il a été convenu, le présent contrat, ondergetekenden, hierna te noemen, komen overeen""",
        "notice": """
            rechtsbehelfsbelehrung, rechtsmittelbelehrung, rechtsbehelf, festgesetzt, festsetzung, dieser bescheid,
            diesen bescheid, dieses bescheides, dieses bescheids, ergeht, bekanntgabe, bewilligt, wird abgelehnt,
            im namen des volkes, beschlossen, für recht erkannt, ordnungswidrigkeit, geldbuße, verwarnungsgeld,
            verwaltungsakt, zur niederschrift, kassenzeichen, right to appeal, notice is hereby, hereby notified,
            it is ordered, penalty charge, tax year, voies de recours, bezwaar maken, bezwaarschrift""",
        "payslip": """
            steuerklasse, stkl, nettoverdienst, netto verdienst, gesamt brutto, gesamtbrutto, steuer brutto,
            steuerbrutto, auszahlungsbetrag, lohnart, personalnummer, personal nr, pers nr, sv nummer, kv brutto,
            rv brutto, grundgehalt, bruttolohn, nettolohn, net pay, gross pay, pay period, gross earnings, pay date,
            total earnings, total deductions, earnings, deductions, year to date, ytd, basic salary, employee id,
            employee no, employee name, tax code, overtime, salaire brut, salaire de base, net imposable,
            cotisations, brutoloon, nettoloon, loonheffing, vakantiegeld""",
        "certificate": """
            bescheinigt, bescheinigen, hiermit wird bestätigt, teilgenommen, bestanden, zur vorlage, zufriedenheit,
            zuwendenden, tag der zuwendung, arbeitsunfähig, this is to certify, certifies, hereby certify,
            to whom it may concern, successfully completed, is awarded, certifie, atteste, pour faire valoir,
            verklaart, verklaren""",
        "writing": """
            teilen wir, teile ich, mitteilen, ihr schreiben, ihre nachricht, kündige, kündigen wir, nehmen bezug,
            nehme bezug, informieren, laden wir, laden sie, anbei, i am writing, we are writing, your letter,
            this letter, enclosed, to inform you, look forward, let me know, cc, votre courrier, votre lettre,
            vous informer, uw brief, deze brief""",
        "other": """
            tagesordnung, anwesend, anwesende, inhaltsverzeichnis, einleitung, zusammenfassung, zutreffendes,
            druckbuchstaben, bitte ankreuzen, table of contents, introduction, abstract, attendees, please print,
            ordre du jour, sommaire, inhoudsopgave""",
        "till": """
            kasse, kassierer, kassiererin, bon, bonnr, kundenbeleg, rückgeld, gegeben, geg, bar, bediente, bediener,
            kellner, tisch, tse, kartenzahlung, girocard, kontaktlos, contactless, pfand, einkauf, zapfsäule, terminal,
            cashier, cash, change, rounding, tendered, till, waiter, server, guests, gratuity, tip, dine, takeaway,
            come again, auth code, approved, caisse, caissier, espèces, rendu, couverts, kassa, contant, wisselgeld""",
        "priced": """
            einzelpreis, gesamtpreis, menge, anzahl, zwischensumme, nettobetrag, endsumme, gesamtbetrag, mwst, ust,
            umsatzsteuer, mehrwertsteuer, netto, brutto, unit price, qty, quantity, subtotal, sub total, vat, gst,
            sales tax, grand total, total, prix unitaire, quantité, total ht, total ttc, tva, btw, aantal, subtotaal""",
        "to_pay": """
            zahlungsziel, zahlbar, fällig, fälligkeit, überweisen, ohne abzug, skonto, zahlungsbedingungen, abgebucht,
            buchen wir, gläubiger id, gläubiger identifikationsnummer, gläubiger ident,
            amount due, balance due, total due, due date, payment due, payment terms, bill to, billed to,
            remit, payable, please pay, net à payer, échéance, à régler, vervaldatum, te betalen, overmaken""",
        "authority": """
            finanzamt, finanzkasse, amtsgericht, landgericht, verwaltungsgericht, sozialgericht, staatsanwaltschaft,
            bundesamt, landesamt, landratsamt, bezirksamt, ordnungsamt, jugendamt, stadtverwaltung, stadtkasse,
            bußgeldstelle, hauptzollamt, jobcenter, familienkasse, pflegekasse, bundesagentur, agentur für arbeit,
            beitragsservice, bezirkshauptmannschaft, aktenzeichen, az, geschäftszeichen, sgb, owig, estg, abs,
            internal revenue, hm revenue, council tax, finances publiques, préfecture, belastingdienst""",
    }
)
