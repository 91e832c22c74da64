"""The words that say who is who."""

from enum import Enum, auto

from umbenenner_domain.glossary import Glossary, terms, word_set


class Side(Enum):
    SENDER = auto()
    RECIPIENT = auto()
    SELLER = auto()  # the sender, except on an order
    BUYER = auto()  # the recipient, except on an order
    PAYER = auto()  # the recipient, except of wages and of a remittance
    PAYEE = auto()
    HOLDER = auto()  # of a bank account: the payee on an invoice, the recipient on a statement
    THIRD = auto()


PARTY_LABELS = Glossary(
    {
        Side.SENDER: """
            absender, absenderin, abs, von, aussteller, ausstellerin, ausgestellt von, rechnungssteller,
            rechnungsaussteller, herausgeber, arbeitgeber, arbeitgeberin, versicherer, vermieter, vermieterin,
            from, sender, issuer, issued by, bill from, billed from, billing from, quote from, quotation from,
            sent from, bailleur,
            verhuurder, arrendador, datore di lavoro, empleador, ship from, shipped from,
            billed by, invoice from, employer, employer name,
            company, company name, insurer, underwritten by, landlord, émetteur, expéditeur, employeur, de, afzender,
            van, werkgever, mittente, remitente, remitted by, my details, our details, received by,
            submitted by, lessor, lender, payment from, leistender, leistender unternehmer""",
        Side.RECIPIENT: """
            an, empfänger, empfängerin, adressat, arbeitnehmer, arbeitnehmerin, mitarbeiter, mieter, mieterin, patient,
            patientin, versicherungsnehmer, versicherungsnehmerin, versicherter, versicherte, versicherte person,
            mitglied, zahlbar durch, zahlungspflichtiger, to, recipient, employee, employee name, insured,
            named insured, insured name, policyholder, tenant, guest, member, prepared for, issued to, payable by,
            pay to the order of, prepared exclusively for, submitted to, presented to,
            guest name, patient name, student, borrower, lessee,
            locataire, huurder, arrendatario, werknemer, verzekeringnemer, assuré, souscripteur, señores, donor,
            zuwendender, spender, à, destinataire, salarié, payable par, aan, ontvanger""",
        Side.SELLER: """
            verkäufer, lieferant, lieferantin, leistungserbringer, auftragnehmer, anbieter, dienstleister, händler,
            verkauft von, verkauf durch, seller, supplier, vendor, sold by, merchant, service provider,
            contractor, subcontractor, consultant, provider, freelancer, profesional, professionista, opdrachtnemer,
            provided by, supplied by, products provided by, services provided by, vendeur,
            fournisseur, prestataire, vendu par, verkoper, leverancier,
            fornitore, cedente, prestatore, vendedor, proveedor, emisor""",
        Side.BUYER: """
            kunde, kundin, käufer, auftraggeber, besteller, rechnungsempfänger, leistungsempfänger, warenempfänger,
            rechnungsadresse, rechnungsanschrift, lieferadresse, lieferanschrift, versandadresse, rechnung an,
            lieferung an, kundenadresse, customer, customer name, client, buyer, purchaser, bill to, billed to,
            invoice to, invoiced to, sold to, ship to, shipped to, deliver to, please deliver to, billing, shipping,
            delivery, consignee, quote for, adressé à, invoice for, quotation to, quote to, estimate for,
            receipt for, billing to, customer details, received from, passenger, account of,
            cliente, cessionario, committente, comprador, donateur, destinatario,
            facturar a, intestato a, acheteur, facturé à, facturer à, livré à,
            adresse de facturation, adresse de livraison, klant, factuuradres, afleveradres, verzendadres,
            bezorgadres, factuur aan, opdrachtgever, maître d ouvrage, bauherr""",
        Side.PAYER: "payer, paid by, payor, from payer, zahler",
        Side.PAYEE: """
            zahlbar an, konto zahlbar an, zahlungsempfänger, begünstigter, zugunsten von, payable to, remit to,
            remit payment to, please remit to, pay to, payee, beneficiary, make checks payable to,
            make all checks payable to, make cheques payable to, compte payable à, bénéficiaire, à l ordre de,
            t n v, ten name van, shipper, exporter""",
        Side.HOLDER: """
            kontoinhaber, kontoinhaberin, depotinhaber, karteninhaber, account holder, account name, cardholder,
            titulaire, titulaire du compte, rekeninghouder""",
        Side.THIRD: """
            ansprechpartner, ansprechpartnerin, ihr ansprechpartner, ihre ansprechpartnerin, sachbearbeiter,
            sachbearbeiterin, bearbeiter, bearbeiterin, bearbeitet von, auskunft erteilt, es betreut sie, ihr berater,
            vermittler, geschäftsführer, geschäftsführerin, geschäftsführung, vorstand, aufsichtsrat, objekt,
            mietobjekt, liegenschaft, verbrauchsstelle, lieferstelle, abnahmestelle, versicherungsort, bauvorhaben,
            krankenkasse, netzbetreiber, messstellenbetreiber, bank, bankverbindung, kreditinstitut, kläger, klägerin,
            beklagter, beklagte, gegen, prozessbevollmächtigte, gläubiger, kopie an, spediteur,
            agent, your agent, agency, broker, mortgagee, contact person, salesperson, sales rep, prepared by,
            manufacturer, hersteller, vorversicherer, notify party, bank name, bank details,
            wire transfer to, service address, property, carrier, ship via, cc, banque""",
    }
)
SOLD_BY = terms("verkauft von, verkauf durch, sold by, vendu par, verkocht door")
# Words that may trail a label: "Bill to address".
LABEL_TAILS = word_set("address adresse anschrift name details information info and und mailing s company firma")
# And words that may lead up to one: "Name und Anschrift des Käufers", "Datos del cliente".
LABEL_LEADS = LABEL_TAILS | word_set(
    "of the des der zum angaben informationen daten datos dati del coordonnées du gegevens"
)

NAME_FIELDS = word_set("name nom naam nome nombre firma firmenname company dénomination denominazione")

# What precedes the name in an address.
FORMS_OF_ADDRESS = terms("""
    herr, herrn, frau, familie, fam, eheleute, firma, fa, an, an die, an das, an den, herrn und frau, frau und herrn,
    herr und frau, mr, mrs, ms, miss, mr and mrs, messrs, monsieur, madame, mme, mlle, dhr, mevr, mevrouw, de heer,
    to m s, spett le, spettabile, egregio, gentile, sr, sra, señor, señora, m s
""")
RETURN_NOTES = word_set("unzustellbar unzustellbarkeit undelivered undeliverable")
ATTENTION = terms("z hd, z h, zhd, zu händen, attn, att, kind attn, attention, fao, c o, t a v, à l attention")

# What leads up to the sender's name in a sentence.
SELF_REFERENCES = terms("""
    einkauf bei, besuch bei, besuch im, bestellung bei, willkommen bei, willkommen im, ein service der,
    ein angebot der, eine marke der, shopping at, shopping with, dining at, dining with, choosing, welcome to, sold by,
    provided by, operated by, owned by, managed by, underwritten by, payable to, on behalf of, greetings from,
    trading name of, invoice from, receipt from, quote from, estimate from, purchase from, order from,
    copyright, bienvenue chez, welkom bij
""")
CONTRACT_OPENINGS = word_set("zwischen between entre tussen")

AUTHORITIES = terms("""
    *amt, *gericht, *gerichtshof, *anwaltschaft, *ministerium, *behörde, *präsidium, *kasse, stadt, landeshauptstadt,
    landkreis, gemeinde, jobcenter, agentur für arbeit, court, council, tribunal
""")

# Bodies and trades: a name with one of these is an organisation's.
ORGANISATIONS = terms("""
    *amt, *gericht, *gerichtshof, *anwaltschaft, *ministerium, *behörde, *verwaltung, *direktion, *präsidium, *kammer,
    *kasse, *bank, *versicherung, *versicherungen, *werke, *werk, *verband, *verein, *genossenschaft, *gesellschaft,
    *stiftung, *anstalt, *agentur, *gemeinde, *schule, *universität, *institut, *akademie, *klinik, *klinikum,
    *krankenhaus, *praxis, *apotheke, *kanzlei, *beratung, *büro, *zentrum, *dienst, *dienste, *betrieb, *betriebe,
    *handlung, *handel, *verlag, *markt, *bäckerei, *metzgerei, *tankstelle, *versorgung, *gymnasium, *hauptmannschaft,
    stadt, landeshauptstadt, hansestadt, landkreis, kreis, bezirk, bezirksregierung, kanton, magistrat, jobcenter,
    polizei, beitragsservice, bkk, ikk, rechtsanwalt, rechtsanwältin, rechtsanwälte, notar, notarin, notare, notariat,
    steuerberater, steuerberaterin, partner, autohaus, sanitätshaus, gasthaus, gasthof, immobilien, energie, labor,
    company, group, holding, holdings, insurance, assurance, mutual, union, university, college, school, council,
    authority, agency, ministry, department of, city of, county, court, hospital, clinic, foundation, association,
    society, institute, trust, partners, associates, solicitors, enterprise, enterprises, trading, industries,
    technologies, solutions, systems, consulting, energy, telecom, airlines, hotel, restaurant, ristorante,
    pizzeria, cafe, bistro, bakery, mart, market, supermarket, store, stores, shop, hardware, pharmacy, stationery,
    bookstore, motors, banque, caisse, mutuelle, mairie, préfecture, société,
    cabinet, université, gemeente, stichting, vereniging, universiteit, hogeschool, pharmacie, boulangerie,
    konditorei, weingut, kindergarten, kita, kinderhaus, plumbing, roofing, supply, supplies,
    state of, commonwealth of, office of, town of, borough, municipality, district, commission, committee, bureau,
    administration, senate, congress, house of, federation, league, academy, laboratory, laboratories, labs,
    institution, institutions, center, centre, library, museum, church, services, utilities, electric, airways,
    communications, broadcasting, television, media, publishing, publications, logistics, freight, financial,
    investments, securities, realty, properties, construction, engineering, manufacturing, software, studio,
    inn, suites, resort, grill, kitchen, diner, coffee, healthcare, medical, dental, international, traders, agencies
""")

# Words that never make a name by themselves: page furniture, table heads, departments, ways of sending.
NO_NAMES = terms("""
    seite, blatt, von, kopie, abschrift, beglaubigte, ausfertigung, zweitschrift, duplikat, original, entwurf, muster,
    stempel, firmenstempel, des, empfängers, signatory, vertraulich, persönlich, streng, einschreiben,
    einwurf, rückschein, per, mit, vorab, post, brief, bote, bea,
    zustellungsurkunde, anlage, anlagen, eingegangen, eingang, bezahlt, gebucht, wichtig, wichtige, hinweis, hinweise,
    information, informationen, kontakt, anschrift, adresse, postanschrift, hausanschrift, besucheradresse, name,
    dienstgebäude, zimmer,
    vorname, ort, datum, nr, nummer, pos, position, menge, anzahl, bezeichnung, beschreibung, artikel, preis, betrag,
    summe, gesamt, netto, brutto, eur, euro, chf, unterschrift, im auftrag, i a, i v, gez, ppa, herzlich, willkommen,
    ihr, ihre, team, service, kundenservice, kundenbetreuung, kundendienst, kundencenter, *abteilung, buchhaltung,
    vertrieb, zentrale, hauptverwaltung, verwaltung, geschäftsstelle, filiale, niederlassung, sekretariat,
    öffnungszeiten, sprechzeiten, empfangsschein, zahlteil, annahmestelle, referenz, währung, betreff, logo, und,
    p p, dv, priority, im namen des volkes, übersicht, inhalt,
    einleitung, hintergrund, zusammenfassung, inhaltsverzeichnis, tagesordnung, abstract, introduction, contents,
    page, of, copy, duplicate, draft, sample, confidential, private, and, paid, received, important, contact, us,
    address, customer, care, details, summary, description, quantity, qty, item, items, price, amount, total, subtotal,
    tax, date, number, no, account, payment, terms, notes, note, signature, authorized, authorised, welcome, your, the,
    official, simplified, cash, sales, take, away, out, dine, in, head, office, usd, gbp, questions, for,
    lieu, copie, duplicata, désignation, quantité, montant, lettre, recommandée, pagina, omschrijving, aantal, bedrag
""")

# What a part of an organisation, or a line about a profession, begins with.
DEPARTMENTS = terms("""
    klinik für, abteilung, fachbereich, fachdienst, fachgebiet, sachgebiet, referat, dezernat, lehrstuhl, fakultät,
    stabsstelle, bereich, geschäftsbereich, hauptstelle, zweigstelle, außenstelle, filiale, niederlassung,
    regionaldirektion, servicecenter, service center, fachzentrum,
    facharzt, fachärztin, fachärzte, fachanwalt, fachanwältin, meisterbetrieb,
    akademisches, der bürgermeister, die bürgermeisterin, der oberbürgermeister, die oberbürgermeisterin, der landrat,
    die landrätin, der präsident, die präsidentin, mitglied, ein unternehmen, leiter, leiterin, division, branch,
    college of, school of, office of the, department, faculty, directorate, accounts, member of, a division of
""")

# What follows a firm's name to say what it is, often on a line of its own.
DESCRIPTIONS = terms("""
    rechtsanwälte, rechtsanwältinnen, rechtsanwalt, rechtsanwältin, fachanwälte, notare, notar, steuerberater,
    wirtschaftsprüfer, patentanwälte, architekten, ingenieure, partner, partnerschaft, *gesellschaft,
    steuerberatungsges, steuerberatung, gemeinnützige, gemeinnütziger, verwaltungs, beteiligungs, vertriebs, handels,
    holding, und,
    attorneys, solicitors
""")

# Many senders share these names, so they need a town or a surname.
INCOMPLETE_NAMES = terms("""
    finanzamt, amtsgericht, landgericht, landratsamt, stadtwerke, sparkasse, kreissparkasse, stadtsparkasse, volksbank,
    raiffeisenbank, stadt, gemeinde, jobcenter, apotheke, praxis, zahnarztpraxis, gemeinschaftspraxis, kanzlei,
    rechtsanwälte, rechtsanwalt, rechtsanwältin, notar, steuerberater, hausverwaltung, restaurant, hotel, bank,
    company, markt, krankenkasse, versicherung
""")

JOB_TITLES = terms("""
    *leiter, *leiterin, *leitung, *führer, *führerin, *führung, *berater, *beraterin, *bearbeiter, *bearbeiterin,
    *referent, *referentin, *meister, *meisterin, *anwalt, *anwältin, *arzt, *ärztin, *ärzte, *direktor, *direktorin,
    *inspektor, *inspektorin, *sekretär, *sekretärin, *angestellte, *beamter, *beamtin, *richter, *richterin, vorstand,
    vorsitzender, vorsitzende, inhaber, inhaberin, prokurist, prokuristin, präsident, präsidentin,
    president, director, manager, officer, secretary, chairman, chair, chief, ceo, cfo, executive, assistant, counsel,
    attorney, professor, coordinator, administrator, supervisor, specialist, representative, signatory, treasurer,
    leader, founder, owner, proprietor, editor, analyst, consultant, directeur, directrice, gérant, gérante, voorzitter
""")

# What a company that only handles the document or the payment prints about itself.
SERVICE_NOTES = terms("""
    erstellt mit, erstellt über, generiert mit, gedruckt von, gedruckt durch, druck und versand, versendet über,
    versendet durch, zahlungsabwicklung, zahlungsdienstleister, abgewickelt über, abgewickelt durch, vermittelt durch,
    abgetreten an, marktplatz, powered by, created with, generated by, generated with, made with, printed by,
    processed by, payments by, delivered by, sent via,
    sent with, created by, created using, generated using, template by,
    invoicing by, marketplace, créé avec, généré par, générée par, propulsé par, gemaakt met, verwerkt door,
    generato da, generata da, generado por, generada por, generado con
""")

# What leads from a registered name to the one in use.
TRADING_AS = terms("t a, t as, trading as, dba, d b a, doing business as, h o d n, handelend onder de naam")
# And what leads from the name in use to the registered one.
BRAND_OF = terms("""
    is a trading name, is the trading name, is a trading style, is a brand, is a trademark, is a service of,
    is operated by, ist eine marke, ist ein service, ist ein angebot, is een merk, is een handelsnaam, est une marque,
    es una marca, è un marchio
""")
# What leads up to the party in whose name another signs or bills.
ON_BEHALF = terms("for and on behalf of, im namen von, im namen und auf rechnung von, namens, au nom de")
# In a sentence or a heading, a name that follows one of these is the other party's.
FOR_SOMEBODY = word_set("for für voor pour")
# Where a firm's incoming mail goes.
RECEIVING_DESKS = terms("""
    accounts, account payable, purchasing, procurement, receiving, finance, einkauf, buchhaltung, kreditoren*,
    rechnungseingang, rechnungswesen, wareneingang, comptabilité, crediteuren*
""")
