"""The words of addresses, contact details and company footers."""

from umbenenner_domain.glossary import terms, word_set

# A street wherever a house number goes with it.
STREETS = terms("""
    *straße, *str, *weg, *platz, *allee, *gasse, *damm, *ufer, *chaussee, *steig, *graben, *pfad, *promenade, ring,
    *straat, *laan, *plein, *gracht, *kade, *singel, *dreef, *gatan, *vägen, *gade, *vej, *veien, *torvet, *katu,
    street, st, road, rd, avenue, ave, av, lane, ln, drive, boulevard, blvd, bd, way, parkway, pkwy, highway, hwy,
    square, sq, place, court, ct, terrace, crescent, close, circle, plaza, broadway, suite, ste, floor, flr, level,
    quay, parade, pde, wharf, row, mews, grove, gardens, trail, loop, pike, estate, plot, nagar, marg, jalan, jln,
    corso, strada, paseo, allée, unit, lot, block, blk, rue, quai,
    chemin, impasse, route, cours, via, viale, piazza, calle, carrer, avenida, ulica,
    postfach, pf, postf, po box, p o box, post office box, private bag, locked bag, bp, cs, tsa, cedex, case postale,
    postbus, antwoordnummer
""")
# A street even without a number.
STREET_STARTS = terms("""
    rue, avenue, boulevard, chemin, impasse, calle, carrer, avenida,
    ground floor, postfach, case postale, industriegebiet, gewerbegebiet
""")

CONTACT_WORDS = word_set("""
    tel telefon telephone phone ph fon fax telefax mobil mobile handy hotline durchwahl mail email web website
    internet www http https téléphone telefoon courriel
""")

REGISTER_WORDS = terms("""
    hrb, hra, gnr, vr, handelsregister*, registergericht, vereinsregister, registernummer, firmenbuch*, fn, sitz,
    ust, ustid*, uid, umsatzsteuer id, steuernummer, steuer nr, st nr, stnr, mwst nr, geschäftsführ*, vorstand*,
    aufsichtsrat*, vorsitzende*, inhaber, inhaberin, inh, vat, gst, gstin, sst, abn, acn, ein no, tax id, cin, reg no,
    co no, co reg, roc, company no, company number, company reg, registered, registration, siret, siren, rcs, ape, naf,
    au capital, capital social, siège, tva, kvk, btw, p iva, nif, cif
""")

BANK_DETAILS = word_set("""
    iban bic swift blz bankleitzahl bankverbindung bankverbindungen kontoverbindung konto kto kontonummer
    kreditinstitut bsb aba routing sort acct acc rib bancaires bankrekening virement wire
""")
BANKS = terms("""
    *bank, *sparkasse, banque, banca, banco, bankhaus, raiffeisen*, postfinance, building society, credit union,
    caisse d épargne, crédit, spk, ksk, bk
""")

COUNTRIES = terms("""
    deutschland, germany, allemagne, duitsland, österreich, austria, schweiz, switzerland, suisse, france, frankreich,
    nederland, netherlands, the netherlands, niederlande, belgien, belgium, belgique, belgië, luxemburg, luxembourg,
    italien, italy, italia, spanien, spain, españa, united kingdom, uk, england, ireland, united states, usa, u s a,
    united states of america, canada, australia, india, malaysia, singapore, poland, polen, sweden, denmark, norway
""")

# Mail hosts, platforms and public services that appear on the papers of many senders.
SHARED_DOMAINS = word_set("""
    gmail googlemail gmx web tonline freenet yahoo hotmail outlook live msn aol icloud me mail email posteo mailbox
    arcor online protonmail proton fastmail zoho bluewin aon chello wanadoo laposte ziggo kpnmail btinternet comcast
    facebook fb instagram twitter x linkedin xing youtube google apple tiktok whatsapp github paypal stripe klarna
    elster europa datev payback adobe tcpdf sevdesk lexoffice vertex42 w3 example localhost schlichtungsstelleenergie
    versicherungsombudsmann bundesnetzagentur bafin gesetzeiminternet
""")

# Beside an account or a VAT id, these say that it is the customer's.
CUSTOMERS_OWN = word_set("""
    ihr ihre ihrem ihren ihrer dein deine deinem kunde kunden kundennummer empfänger leistungsempfänger käufer mandat
    mandatsreferenz abgebucht buchen lastschrift zahlungspflichtiger your customer client buyer debited
    votre acheteur prélevé uw klant
""")
DEBITS_AND_REFUNDS = word_set("""
    lastschrift lastschriftmandat lastschrifteinzug basislastschrift mandat mandatsreferenz abgebucht abbuchen
    abbuchung buchen einziehen eingezogen ziehen bankeinzug einzugsermächtigung gläubiger guthaben erstatten
    erstattet erstattung auszahlung ausgezahlt debit debited refund prélèvement prélevé incasso afgeschreven
""")
IBAN_LENGTHS = {"DE": 22, "AT": 20, "CH": 21, "LI": 21, "FR": 27, "NL": 18, "BE": 16, "LU": 20, "GB": 22, "IE": 22}

# The labels of the number under which a sender keeps its customer.
CUSTOMER_NUMBERS = terms("""
    kundennummer, kundennr, kunden nr, kunden nummer, kd nr, kdnr, kundenkonto, vertragskonto, buchungskonto,
    vertragsnummer, vertrags nr, mitgliedsnummer, mitglieds nr, versicherungsnummer, versicherungs nr,
    versicherungsschein nr, versicherungsscheinnummer, patientennummer, patienten nr, mieternummer, mieter nr,
    personalnummer, personal nr, kassenzeichen, customer number, customer no, customer id, account number, account no,
    member number, member no, policy number, policy no
""")
