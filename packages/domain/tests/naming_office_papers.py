"""Fictional papers of offices, courts and clubs, and home-made templates, in the form of `naming_german_mail`."""
# ruff: noqa: E501  (a row of a page is one line here)

MAIL = {}

MAIL["court order"] = (
    "2026-02-24 - Amtsgericht Musterstadt - Beschluss 12 C 345-25",
    "notice",
    """
    70,60 Beglaubigte Abschrift
    70,85 12 C 345/25
    ^297,150,15 Amtsgericht Musterstadt
    ^297,185,14 Beschluss
    70,225 In dem Rechtsstreit
    70,250 der Beispiel Bau GmbH, vertreten durch den Geschäftsführer, Werkstr. 9, 12345 Beispielstadt,
    >525,265 Klägerin,
    70,285 Prozessbevollmächtigte: Rechtsanwälte Probe & Partner, Königsweg 10, 40999 Musterdorf,
    ^297,310 gegen
    70,335 Herrn Max Mustermann, Lindenweg 4, 12345 Beispielstadt,
    70,380 hat das Amtsgericht Musterstadt durch die Richterin Muster am 24.02.2026 beschlossen:
    70,410 Der Termin wird auf den 14.04.2026 verlegt, weil der Beklagte nicht erscheinen kann.
    70,470 Musterstadt, 24.02.2026 // Amtsgericht
""",
)

MAIL["statement of claim"] = (
    "2026-01-15 - Kanzlei Probe - Klage",
    "letter",
    """
    70,60,14 Kanzlei Probe
    70,76,8 Rechtsanwältin Ida Probe · Fachanwältin für Mietrecht // Königsweg 10 · 40999 Musterdorf · Tel. 0211 123456
    70,130 per beA
    70,150 Amtsgericht Musterstadt // Gerichtsplatz 1 // 12345 Musterstadt
    >525,210 Musterdorf, den 15. Januar 2026
    ^297,260,14 Klage
    70,290 der Frau Erika Mustermann, Am Anger 12a, 80999 München
    ^297,320 gegen
    70,345 die Wohnbau Muster GmbH, Ringstraße 20, 12345 Beispielstadt
    70,390 Namens der Klägerin erhebe ich Klage und werde beantragen, die Beklagte zu verurteilen.
""",
)

MAIL["minutes of a club"] = (
    "2026-03-21 - Gartenfreunde Musterhausen - Protokoll der Mitgliederversammlung",
    "other",
    """
    70,80,16 Protokoll der Mitgliederversammlung
    70,102,12 des Gartenfreunde Musterhausen e.V. am 21.03.2026
    70,140 Ort: Vereinsheim, Laubenweg 2, 54321 Musterhausen // Beginn: 18:00 Uhr // Anwesend: 23 Mitglieder
    70,200,12 TOP 1: Begrüßung
    70,220 Der Vorsitzende stellt fest, dass mit Schreiben vom 20.02.2026 eingeladen wurde.
    70,250 Das Protokoll vom 15.03.2025 wird genehmigt. Der Gartenfreunde Musterhausen e.V. hat 80 Mitglieder.
    70,800,8 Gartenfreunde Musterhausen e.V. ¦ >525 Seite 1 von 1
""",
)

MAIL["medical certificate"] = (
    "2026-05-11 - Hausarztpraxis Dr. Probe - Ärztliches Attest zur Vorlage bei der Krankenkasse",
    "certificate",
    """
    ^297,60,14 Hausarztpraxis Dr. Probe
    ^297,76,9 Fachärztin für Allgemeinmedizin // Kurweg 2, 12345 Beispielstadt // Telefon 01234 1122
    ^297,170,14 Ärztliches Attest
    ^297,188,9 zur Vorlage bei der Krankenkasse
    70,220 Patient: ¦ 160 Max Mustermann
    70,234 Geburtsdatum: ¦ 160 03.02.1979
    70,248 Anschrift: ¦ 160 Lindenweg 4, 12345 Beispielstadt
    70,290 Herr Mustermann ist seit dem 04.01.2020 bei mir in Behandlung und war am 08.05.2026 hier.
    70,420 Beispielstadt, 11.05.2026 ¦ 350 Dr. med. Ida Probe
""",
)

MAIL["hospital letter"] = (
    "2026-06-09 - Klinikum Musterland - Entlassungsbrief",
    "letter",
    """
    70,50,15 Klinikum Musterland
    70,66,8 Akademisches Lehrkrankenhaus der Universität Musterstadt
    370,100,8 Klinik für Innere Medizin II // Chefarzt: Prof. Dr. Kai Muster // Krankenhausweg 1 // 12345 Musterstadt // Tel. 01234 500-0
    70,150 Frau // Dr. med. Ida Probe // Kurweg 2 // 12345 Beispielstadt
    370,200,9 Musterstadt, 09.06.2026 / mu
    70,260,12 Entlassungsbrief
    70,280 Max Mustermann, * 03.02.1979 // Aufenthalt: 01.06.2026 – 08.06.2026
    70,325 Sehr geehrte Frau Kollegin,
    70,345 wir berichten über Ihren Patienten, der sich bei uns in Behandlung befand.
""",
)

MAIL["ministry letter with the name in the margin"] = (
    "2026-04-02 - Ministerium für Verkehr des Landes Musterland - Ihr Antrag auf Informationszugang",
    "letter",
    """
    330,45,11 Ministerium für Verkehr // des Landes Musterland
    65,135,6 Ministerium für Verkehr des Landes Musterland, 40190 Musterdorf
    65,165 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    470,150,8 2. April 2026 // Seite 1 von 2
    470,190,8 Aktenzeichen // 58.12-04 // bei Antwort bitte angeben
    65,290 Ihr Antrag auf Informationszugang // Ihre E-Mail vom 03.03.2026
    65,340 Sehr geehrter Herr Mustermann,
    65,360 mit Ihrer Nachricht vom 03.03.2026 haben Sie um Auskunft gebeten.
    470,700,7 Dienstgebäude: // Stadttor 1 // 40219 Musterdorf
""",
)

MAIL["table of particulars"] = (
    "2026-03-17 - Prüfdienst Musterland - Gutachten zur Pflegebedürftigkeit",
    "other",
    """
    ^297,70,15 PRÜFDIENST MUSTERLAND
    ^297,88,8 Gutachtenweg 3 | 12345 Musterstadt | info@pruefdienst-musterland.example
    ^297,130,13 Gutachten zur Pflegebedürftigkeit
    70,170,9 Auftraggeber // Versicherte // Auftrag vom // Hausbesuch am // Datum des Gutachtens ¦ 220 BKK Musterwerk, 22999 Hamburg // Erika Mustermann // 02.03.2026 // 12.03.2026 // 17.03.2026
    70,260 Die Versicherte lebt allein und wird von ihrer Tochter versorgt.
""",
)

MAIL["employer's notice"] = (
    "2026-08-27 - Beispiel Maschinenbau - Ordentliche Kündigung des Arbeitsverhältnisses",
    "letter",
    """
    70,30,7 Anlage K 3
    70,70,12 Beispiel Maschinenbau GmbH
    70,84,9 Personalabteilung // Werkstr. 9 // 12345 Beispielstadt
    70,150 Persönlich / Vertraulich // Erika Mustermann // Am Anger 12a // 80999 München
    70,230 Beispielstadt, 27. August 2026
    70,270,11 Ordentliche Kündigung des Arbeitsverhältnisses
    70,300 Sehr geehrte Frau Mustermann,
    70,320 hiermit kündigen wir das mit Ihnen bestehende Arbeitsverhältnis zum 30.11.2026.
""",
)

MAIL["cancellation by a private person"] = (
    "2026-09-08 - Max Mustermann - Kündigung meiner Mitgliedschaft 4711",
    "letter",
    """
    >525,70,11 Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    70,170,11 Fitnesswelt Probe GmbH // Sportplatz 1 // 12345 Beispielstadt
    >525,260,11 8. September 2026
    70,300,11 Kündigung meiner Mitgliedschaft Nr. 4711
    70,335,11 Sehr geehrte Damen und Herren,
    70,360,11 hiermit kündige ich meine Mitgliedschaft bei Ihnen zum 31.12.2026.
    70,410,11 Mit freundlichen Grüßen
    70,455,11 (Max Mustermann)
""",
)

MAIL["application with the sender at the side"] = (
    "2026-04-20 - Erika Mustermann - Bewerbung als Buchhalterin",
    "letter",
    """
    70,70,26 Erika Mustermann
    70,90,12 Bilanzbuchhalterin
    >525,60,9 Am Anger 12a // 80999 München // 0171 1234567 // erika@example.org
    70,170 Beispiel Maschinenbau GmbH // Frau Ute Probe // Werkstr. 9 // 12345 Beispielstadt
    >525,250 München, 20.04.2026
    70,290,12 Bewerbung als Buchhalterin
    70,320 Sehr geehrte Frau Probe,
    70,345 seit 2019 bin ich bei der Muster Handel AG tätig und suche eine neue Aufgabe.
    70,600 Mit freundlichen Grüßen
    70,645 Erika Mustermann
""",
)

MAIL["freelancer's invoice with the recipient first"] = (
    "2026-07-01 - Kai Beispiel - Rechnung 17",
    "invoice",
    """
    60,70,24 Rechnung
    60,120 Muster Verlag GmbH // Buchgasse 3 // 04109 Leipzig
    >535,120 Kai Beispiel // Grafikdesign // Uferstraße 8 // 10999 Berlin
    60,210 Rechnungsnummer: 17 // Berlin, 01.07.2026
    60,280 Umschlaggestaltung ¦ >535 600,00 €
    60,310 Gesamt ¦ >535 600,00 €
    60,350 Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.
    60,400 Kontoinhaber: Kai Beispiel // IBAN: DE02 1001 0010 0006 8201 01 // Bank: Musterbank AG
""",
)

MAIL["template with the company in the foot"] = (
    "2026-05-28 - Pixelprobe - Angebot AN-1009",
    "offer",
    """
    57,150 Muster Verlag GmbH // Buchgasse 3 // 04109 Leipzig // Deutschland
    350,150,9 Angebots-Nr. // Datum // Gültig bis // Ihr Ansprechpartner ¦ >540 AN-1009 // 28.05.2026 // 27.06.2026 // Tim Probe
    57,290,14 Angebot AN-1009
    57,320 Sehr geehrte Damen und Herren,
    57,340 vielen Dank für Ihre Anfrage. Gerne unterbreiten wir Ihnen das gewünschte Angebot.
    57,400 Zwischensumme // Gesamtbetrag brutto ¦ >540 1.000,00 EUR // 1.190,00 EUR
    57,770,7 Pixelprobe // Uferstraße 8 // 10999 Berlin ¦ 190 Tel. 030 123456 // E-Mail hallo@pixelprobe.example ¦ 330 Inhaber Tim Probe // Steuer-Nr. 12/345/67890 ¦ 450 Musterbank // BIC MUSTDEFF
""",
)

MAIL["delivery note"] = (
    "2026-02-13 - Schrauben Probe - Lieferschein 88123",
    "delivery_note",
    """
    57,133,7 Schrauben Probe KG - Eisenweg 1 - 58999 Probhagen
    57,160 Beispiel Maschinenbau GmbH // Werkstr. 9 // 12345 Beispielstadt
    350,120,16 Lieferschein
    350,145,9 Nummer/Datum // 88123 / 13.02.2026 // Bestellnummer/Datum // 4500123 / 02.02.2026 // Kundennummer // 10442
    57,320 Pos. ¦ 100 Artikel ¦ 450 Menge
    57,340 10 ¦ 100 Sechskantschraube M8 ¦ 450 500 Stück
""",
)

MAIL["credit note"] = (
    "2026-06-03 - Möbelhaus Beispiel - Gutschrift GS-77",
    "credit_note",
    """
    57,133,7 Möbelhaus Beispiel GmbH & Co KG, Industriestraße 40, 33999 Probfeld
    57,160 Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    >540,250 03.06.2026
    57,290,14 Gutschrift Nr. GS-77
    57,310 zur Rechnung Nr. RE-2026-311 vom 02.04.2026
    57,360 Rückgabe Stuhl ¦ >540 -99,00 €
    57,390 Gutschriftsbetrag ¦ >540 99,00 €
""",
)

MAIL["order confirmation of a web shop"] = (
    "2026-09-21 - Teeladen Probe - Auftragsbestätigung 100234",
    "order",
    """
    50,60,20 Teeladen Probe
    50,110,14 Auftragsbestätigung
    50,135,9 Bestellnummer: 100234 // Bestelldatum: 21.09.2026 // Voraussichtliche Lieferung: 24.09.2026
    50,200,9 Rechnungsadresse: ¦ 300 Lieferadresse:
    50,213,9 Erika Mustermann // Am Anger 12a // 80999 München ¦ 300 Beispiel Maschinenbau GmbH // Werkstr. 9 // 12345 Beispielstadt
    50,300,9 Gesamtsumme ¦ >540 23,80 €
    ^297,800,7 Teeladen Probe e.K. | Blattweg 2 | 26999 Probsiel | www.teeladen-probe.example
""",
)

MAIL["dunning letter"] = (
    "2026-10-01 - Sample Supplies - Payment Reminder",
    "reminder",
    """
    72,80,11 Sample Supplies Ltd, 4 Mill Lane, Leeds LS1 4AB
    72,96,11 Example Retail Plc // 9 High Street // York YO1 7HH
    >523,170,11 Date: 1 October 2026
    72,220,20 Payment Reminder
    72,260,11 Our records show that the following invoices are still unpaid:
    72,290,11 INVOICE ¦ 200 INVOICE DATE ¦ 320 DUE DATE ¦ 440 AMOUNT
    72,305,11 7001 ¦ 200 03/08/2026 ¦ 320 02/09/2026 ¦ 440 £300.00
""",
)

MAIL["invoice with the company named at the end"] = (
    "2026-09-15 - Widget Example - Invoice INV-100",
    "invoice",
    """
    40,60,16 WIDGET EXAMPLE LTD. ¦ >570 INVOICE
    40,110 Headquarters // 123 456th St // New York, NY, 10001
    >570,110 INVOICE: INV-100 // DATE: 09/15/2026 // DUE DATE: 12/15/2026 // CUSTOMER NAME: SAMPLE CORPORATION
    40,200 Sample Corp // 123 Other St, // Redmond WA, 98052
    40,270 BILL TO: ¦ 220 SHIP TO: ¦ 400 SERVICE ADDRESS:
    40,283 Sample Finance // 123 Bill St, // Redmond WA, 98052 ¦ 220 Sample Delivery // 123 Ship St, // Redmond WA, 98052 ¦ 400 Sample Services // 123 Service St, // Redmond WA, 98052
    400,460 TOTAL DUE ¦ >570 $610.00
    40,600 REMIT TO: // Widget Example Billing // 123 Remit St // New York, NY, 10001
""",
)

MAIL["hotel folio"] = (
    "2026-08-16 - Hotel Seeblick Probe - Rechnung 55012",
    "invoice",
    """
    ^297,60,18 Hotel Seeblick Probe
    57,150 Herr // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    380,150,9 Zimmer // Anreise // Abreise // Kassierer // Datum ¦ 460 : 204 // : 13.08.26 // : 16.08.26 // : ANN // : 16.08.26
    57,270,12 RECHNUNG 55012
    57,300,9 Datum ¦ 130 Beschreibung ¦ >540 Belastung
    57,315,9 13.08.26 // 14.08.26 // 15.08.26 ¦ 130 Logis // Logis // Logis ¦ >540 120,00 // 120,00 // 120,00
    ^297,795,7 Betreiber: Probe Hotelbetriebs GmbH · Seestraße 1 · 88999 Probau · HRB 991 · www.seeblick-probe.example
""",
)

MAIL["insurance declarations"] = (
    "2026-03-02 - Example Mutual Insurance Company - Auto Policy Declarations",
    "contract",
    """
    40,45,13 Auto Policy Declarations
    360,40,9 Underwritten by: // Example Mutual Insurance Company // March 2, 2026 // Policy Period: Apr 1, 2026 - Oct 1, 2026
    40,80,8 SAMPLE INSURANCE AGENCY // 5 BROKER WAY // PEORIA, IL 61602
    60,170,9 JANE SAMPLE // 12 ELM ST // SPRINGFIELD, IL 62704
    40,280,9 Your coverage begins on April 1, 2026 at 12:01 a.m. and this policy expires on October 1, 2026.
""",
)

MAIL["course certificate"] = (
    "2026-06-26 - Volkshochschule Musterstadt - Teilnahmebescheinigung",
    "certificate",
    """
    ^297,150,26 Teilnahmebescheinigung
    ^297,230,18 Erika Mustermann
    ^297,255,11 geboren am 12. August 1964
    ^297,300,11 hat vom 2. März 2026 bis 22. Juni 2026 an dem Kurs
    ^297,335,16 Italienisch A2
    ^297,365,11 teilgenommen.
    70,600,11 Musterstadt, den 26. Juni 2026
    350,660,9 Kai Probe // Leiter der Volkshochschule
    ^297,790,9 Volkshochschule Musterstadt · Schulweg 1 · 12345 Musterstadt
""",
)

MAIL["employment contract"] = (
    "2026-01-30 - Beispiel Maschinenbau - Arbeitsvertrag",
    "contract",
    """
    70,40,8 Beispiel Maschinenbau GmbH ¦ >525 Arbeitsvertrag – Seite 1
    ^297,110,18 ARBEITSVERTRAG
    70,150 Zwischen der Beispiel Maschinenbau GmbH, Werkstr. 9, 12345 Beispielstadt (im Folgenden „Arbeitgeber“)
    70,175 und Herrn Max Mustermann, Lindenweg 4, 12345 Beispielstadt (im Folgenden „Arbeitnehmer“)
    70,200 wird folgender Vertrag geschlossen:
    70,240 Das Arbeitsverhältnis beginnt am 01.03.2026 und ist nicht befristet.
""",
    """
    70,40,8 Beispiel Maschinenbau GmbH ¦ >525 Arbeitsvertrag – Seite 2
    70,100 Nebenabreden sind nicht getroffen und bedürfen der Schriftform.
    70,200 Beispielstadt, den 30.01.2026 ______________________
""",
)

MAIL["bank's letter with its BIC in the footer"] = (
    "2026-07-13 - Volksbank Musterland - Änderung unserer Preise",
    "letter",
    """
    60,160 Frau // Erika Mustermann // Am Anger 12a // 80999 München
    >540,240 13. Juli 2026
    60,290,11 Änderung unserer Preise
    60,320 Sehr geehrte Frau Mustermann,
    60,340 zum 1. Oktober 2026 ändern wir die Preise für Ihr Konto.
    60,420 Mit freundlichen Grüßen // Volksbank Musterland eG
    60,795,7 Volksbank Musterland eG // Markt 3, 12345 Musterstadt ¦ 250 BIC GENODEF1XXX // BLZ 123 900 00 ¦ 400 Vorstand: Ute Probe // GnR 123
""",
)

MAIL["rail ticket"] = (
    "2026-05-02 - Musterbahn Fernverkehr - Online-Ticket",
    "receipt",
    """
    40,50,16 Online-Ticket
    40,80,9 ICE Fahrkarte // Gültigkeit: 14.05.2026 // Hinfahrt: Berlin - München
    40,160,9 Betrag // Datum // Auftragsnummer ¦ 120 59,90 € // 02.05.2026 // AB12CD
    350,160,9 Herr Max Mustermann
    40,210,7 Musterbahn Fernverkehr AG // Gleisallee 2 // 60999 Frankfurt // Steuernummer: 29/001/60002
    40,300,9 Halt ¦ 200 Datum ¦ 260 Zeit
    40,313,9 Berlin Hbf // München Hbf ¦ 200 14.05. // 14.05. ¦ 260 ab 08:30 // an 12:45
""",
)

MAIL["Indian tax invoice"] = (
    "2026-03-09 - Udaharan Retail - Tax Invoice FAB12-0099",
    "invoice",
    """
    ^297,35,13 Tax Invoice
    30,60,9 Sold By: Udaharan Retail Private Limited ,
    30,72,7 Ship-from Address: Plot 12, Sector 5, Gurgaon, Haryana, India - 122001 // GSTIN - 06AAAAA0000A1Z5
    420,75,8 Invoice Number # FAB12-0099
    30,120,8 Order ID: OD1234567890 // Order Date: 07-03-2026 // Invoice Date: 09-03-2026
    200,120,8 Bill To // Asha Sample // 4 Lake Road // Pune 411001 Maharashtra
    30,260,8 Grand Total ¦ >560 ₹ 1,299.00
""",
)


MAIL["report with its author under the title"] = (
    "2026-03-04 - Probe Wirtschaftsprüfung - Kurzgutachten zur Zahlungsfähigkeit",
    "other",
    """
    70,40,8 Akte Mustermann ./. Beispiel GmbH ¦ >525 Anlage B 4
    70,90,16 Kurzgutachten zur Zahlungsfähigkeit
    70,110,9 Probe Wirtschaftsprüfung GmbH | Hamburg | 4. März 2026
    70,140 Mandantin: Beispiel Maschinenbau GmbH, Werkstr. 9, 12345 Beispielstadt
    70,154 Stichtag: 31.12.2025
    70,200 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
""",
)

MAIL["file note"] = (
    "2026-02-02 - Kanzlei Probe - Aktenvermerk",
    "other",
    """
    70,70,13 KANZLEI PROBE
    70,110,15 Aktenvermerk
    70,140 Datum: ¦ 150 02.02.2026
    70,154 Verfasser: ¦ 150 RA Kai Muster
    70,168 Mandant: ¦ 150 Beispiel Maschinenbau GmbH
    70,200 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
""",
)

MAIL["notice with a one-line head"] = (
    "2026-01-20 - Jobcenter Musterstadt - Aufhebungs- und Erstattungsbescheid",
    "notice",
    """
    70,70,12 Jobcenter Musterstadt – Team 512 – Leistungsgewährung
    70,84,8 Amtsweg 1, 12345 Musterstadt
    70,120 Frau Erika Mustermann, Am Anger 12a, 80999 München
    70,140 BG-Nummer: 123//0001 · Bescheiddatum: 20.01.2026
    70,180,13 Aufhebungs- und Erstattungsbescheid
    70,210 Sehr geehrte Frau Mustermann,
    70,230 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
""",
)

MAIL["letter with the sender only in the signature"] = (
    "2026-05-06 - Ida Probe - Antrag auf Entschädigung",
    "letter",
    """
    70,70 Amtsgericht Musterstadt // Gerichtsplatz 1 // 12345 Musterstadt
    >525,140 Musterstadt, 06.05.2026
    70,180,11 Antrag auf Entschädigung
    70,210 Sehr geehrte Damen und Herren,
    70,230 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
    70,300 Mit freundlichen Grüßen
    70,340 Ida Probe
""",
)

MAIL["invoice with the sender only in the foot"] = (
    "2026-05-07 - Probe Bau - Rechnung 12",
    "invoice",
    """
    50,70 Muster Verlag GmbH // Buchgasse 3 // 04109 Leipzig
    400,70 Datum: 07.05.2026 // Rechnungsnummer: 12
    50,160,16 Rechnung
    50,200 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
    50,300 Gesamt ¦ 500 12,00 €
    50,790,7 Probe Bau // Werkstr. 9 // 54321 Probau
""",
)

MAIL["invoice without labels"] = (
    "2026-02-17 - Studio Probe - Invoice 0042",
    "invoice",
    """
    50,70,30 INVOICE
    50,110 Studio Probe // hello@studioprobe.example // +1 217 555 0100
    >545,110 No. 0042 // 17 February 2026
    50,200,9 Billed to:
    50,214 Acme Example Corp. // 1 Factory Rd, Peoria, IL 61602
    50,300 Design ¦ >545 $500.00
    400,340 Total ¦ >545 $500.00
""",
)

MAIL["restaurant bill"] = (
    "2026-06-13 - Ristorante Da Probe - Kassenbeleg 9,50",
    "receipt",
    """
    ^300,60,14 Ristorante // Da Probe
    ^300,100 Inh. Luigi Probe // Marktplatz 2 // 12345 Ort
    200,150,14 Rechnung Nr. 4411
    200,170 Tisch 4 ¦ >400 13.06.2026
    200,190 1 Pizza ¦ >400 9,50
    200,220 Summe ¦ >400 9,50
""",
)

MAIL["letter with a short return line"] = (
    "2026-08-03 - Tim Probe - Umzug",
    "letter",
    """
    400,60,9 Tim Probe // Uferstraße 8 // 10999 Berlin // Telefon: 030 123456
    57,135,7 T. Probe, Uferstraße 8, 10999 Berlin
    57,170 Stadtwerke Beispielstadt GmbH // Werkstraße 1 // 12345 Beispielstadt
    70,280,8 Kundennummer ¦ 460 Datum
    70,292 4711 ¦ 460 3. August 2026
    70,330 Umzug
    70,360 Sehr geehrte Damen und Herren,
    70,380 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
    70,440 Mit freundlichen Grüßen
    70,480 Tim Probe
""",
)

MAIL["letter with a nameless address on top"] = (
    "2026-03-09 - Jane Sample - Letter",
    "letter",
    """
    380,90 12 Elm Street // Springfield, IL 62704
    380,130 March 9, 2026
    70,170 Hiring Manager // Acme Example Corp. // 1 Factory Rd // Peoria, IL 61602
    70,250 Dear Sir or Madam:
    70,275 I am writing to you as I would like to work with your team on this.
    380,350 Sincerely,
    380,400 Jane Sample
""",
)

MAIL["contract with roles under its parties"] = (
    "2026-04-01 - Probe Software - Geheimhaltungsvereinbarung",
    "contract",
    """
    ^297,80,16 Geheimhaltungsvereinbarung
    70,120 Probe Software GmbH, Uferstraße 8, 10999 Berlin
    70,134 – „Auftragnehmer“ –
    70,160 Muster Verlag GmbH, Buchgasse 3, 04109 Leipzig
    70,174 – „Auftraggeber“ –
    70,220 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
    70,600 Berlin, den 1. April 2026
""",
)

MAIL["certificate under a logo of three lines"] = (
    "2026-09-01 - Technische Universität Musterstadt - Immatrikulationsbescheinigung",
    "certificate",
    """
    400,50,13 TECHNISCHE // UNIVERSITÄT // MUSTERSTADT
    70,150,16 Immatrikulationsbescheinigung
    70,175 für das Wintersemester 2026/27
    70,210 Frau ¦ 200 Erika Mustermann
    70,224 geboren am ¦ 200 12.08.2004
    70,300,8 Diese Bescheinigung wurde am 01.09.2026 maschinell erstellt und ist ohne Unterschrift gültig.
""",
)

MAIL["e-mail printed from a browser"] = (
    "2026-05-12 - Probe Versand - Bestellbestätigung 4711",
    "order",
    """
    40,30,8 13.05.26, 10:12 ¦ 280 Gmail - Ihre Bestellung
    400,70,9 Max Mustermann <max@example.org>
    40,110,14 Bestellbestätigung 4711
    40,135,9 Probe Versand <shop@probe-versand.example> ¦ >560 12. Mai 2026 um 18:22
    40,147,9 An: max@example.org
    40,190 Hallo Max,
    40,210 Wir haben die Unterlagen geprüft und teilen Ihnen das Ergebnis in der Anlage mit, die Sie bitte lesen.
""",
)

# Each of these names its sender in a place where other names stand too, so it may be held under another name.
AMBIGUOUS = {
    "report with its author under the title",
    "letter with the sender only in the signature",
    "letter with a nameless address on top",
    "freelancer's invoice with the recipient first",
}
