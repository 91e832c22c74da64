"""Fictional mail as German households get it. Each entry is the expected name, the kind, and the pages."""
# ruff: noqa: E501  (a row of a page is one line here)

MAIL = {}

MAIL["electricity bill"] = (
    "2026-01-14 - Stadtwerke Beispielstadt - Jahresabrechnung Strom 2025",
    "invoice",
    """
    57,135,6 Stadtwerke Beispielstadt GmbH · Postfach 10 20 · 12345 Beispielstadt
    57,152,7 DV 01 0,95 Deutsche Post
    57,175 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    370,140,8 Ihr Kundenservice // Telefon 01234 567-0 // service@sw-beispielstadt.example
    370,190,8 Kundennummer // Vertragskonto // Rechnungsnummer // Datum ¦ 460 4711 0815 // 200 123 456 // 9100234 // 14.01.2026
    57,290,13 Ihre Jahresabrechnung Strom 2025
    57,308,9 Verbrauchsstelle: Lindenweg 4, 12345 Beispielstadt // Abrechnungszeitraum: 01.01.2025 - 31.12.2025
    57,350 Sehr geehrter Herr Mustermann,
    57,372 vielen Dank für Ihr Vertrauen. Für die Zeit vom 01.01.2025 bis 31.12.2025 berechnen wir Ihnen:
    57,410 Stromkosten ¦ 300 2.410 kWh ¦ >540 912,40 €
    57,425 Geleistete Abschläge ¦ >540 -840,00 €
    57,440 Nachzahlung ¦ >540 72,40 €
    57,470 Den Betrag buchen wir am 28.01.2026 von Ihrem Konto DE02 1203 0000 0000 2020 51 ab.
    57,790,6 Stadtwerke Beispielstadt GmbH // Werkstraße 1 // 12345 Beispielstadt ¦ 220 Geschäftsführer: Dr. Eva Probe // Amtsgericht Beispielstadt HRB 123 // USt-IdNr. DE123456789 ¦ 400 Sparkasse Beispielstadt // IBAN DE02 5001 0517 0137 0750 30 // BIC MUSTDEFF
""",
)

MAIL["mobile bill"] = (
    "2026-03-09 - Funkwelle - Mobilfunk-Rechnung Februar 2026",
    "invoice",
    """
    60,128,7 Funkwelle Deutschland GmbH, 53999 Musterstadt
    60,165 Erika Mustermann // Am Anger 12a // 80999 München
    350,60,9 Datum // Rechnungsnummer // Kundenkonto // Seite ¦ 450 09.03.2026 // 34 5678 9012 3456 // 55512345 // 1 von 3
    350,130,9 Haben Sie Fragen? // www.funkwelle.example/hilfe
    60,280,16 Ihre Mobilfunk-Rechnung Februar 2026
    60,310 Guten Tag Erika Mustermann,
    60,340 Grundpreise ¦ 300 01.02.26 - 28.02.26 ¦ >540 33,57 €
    60,355 Umsatzsteuer 19 % ¦ >540 6,38 €
    60,375,12 Rechnungsbetrag ¦ >540 39,95 €
    60,410 Den Betrag buchen wir am 17.03.2026 von Ihrem Konto ab.
    60,800,6 Funkwelle Deutschland GmbH | Sendeallee 1, 53999 Musterstadt | Aufsichtsrat: Tim Probe | HRB 5919
""",
)

MAIL["internet bill with the sender in the footer"] = (
    "2026-05-04 - Netzblitz - Rechnung Internet 120034556",
    "invoice",
    """
    60,160 Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    380,160,8 Rechnungsdatum: 04.05.2026 // Rechnungsnummer: 120034556 // Kundennummer: K99812 // Fällig am: 11.05.2026
    60,280,18 Deine Rechnung
    60,310 Hallo Max,
    60,330 hier ist Deine Rechnung für den Zeitraum vom 01.04.2026 bis 30.04.2026.
    60,370 Glasfaser 300 ¦ >540 44,99 €
    60,390 Zu zahlender Betrag ¦ >540 44,99 €
    60,785,7 Netzblitz GmbH // Kabelring 7 // 56410 Probstadt ¦ 200 Vorstand: Ute Beispiel // HRB 28852 Probstadt // www.netzblitz.example ¦ 400 Musterbank AG // IBAN DE02 1001 0010 0006 8201 01
""",
)

MAIL["savings bank statement"] = (
    "2026-03-31 - Sparkasse Musterland - Kontoauszug 3-2026",
    "statement",
    """
    70,50,16 Sparkasse // Musterland
    70,130,6 Sparkasse Musterland · Marktplatz 1 · 12345 Musterstadt
    70,160 Herrn und Frau // Max und Erika Mustermann // Lindenweg 4 // 12345 Musterstadt
    400,150,8 Ihr Ansprechpartner: // Jan Probe // Filiale Nord // Telefon 01234 99-0
    >540,255 31. März 2026
    70,285,12 Kontoauszug 3/2026 ¦ >540 Seite 1 von 2
    70,300,9 GiroKomfort 1234567, DE02 1203 0000 0000 2020 51
    70,330,9 Datum ¦ 130 Erläuterung ¦ >540 Betrag EUR
    130,345,9 Kontostand am 27.02.2026, Auszug Nr. 2 ¦ >540 1.204,11
    70,362,9 02.03.2026 ¦ 130 Lastschrift // Stadtwerke Beispielstadt GmbH Abschlag ¦ >540 -70,00
    70,390,9 05.03.2026 ¦ 130 Dauerauftrag // Wohnbau Probe GmbH Miete ¦ >540 -850,00
    70,418,9 27.03.2026 ¦ 130 Gutschrift // Beispiel Maschinenbau AG Lohn ¦ >540 2.410,55
    130,450,9 Kontostand am 31.03.2026 um 20:03 Uhr ¦ >540 2.694,66
    70,795,6 Sparkasse Musterland // Anstalt des öffentlichen Rechts ¦ 220 Vorstand: Ida Muster // HRA 1234 ¦ 400 BIC: MUSTDE21 // BLZ: 120 300 00
""",
)

MAIL["direct bank statement"] = (
    "2026-06-30 - Direktbank Nord - Kontoauszug Juni 2026",
    "statement",
    """
    70,125,7 Direktbank Nord AG · 60999 Frankfurt am Main
    70,155 Frau // Erika Mustermann // Am Anger 12a // 80999 München
    320,135,9 Datum // Auszugsnummer // Eingeräumte Kontoüberziehung // Alter Saldo // Neuer Saldo // IBAN ¦ >550 30.06.2026 // 6 // 500,00 Euro // 812,00 Euro // 640,10 Euro // DE02 5001 0517 0137 0750 30
    70,270,13 Girokonto Nummer 0137075030 // Kontoauszug Juni 2026
    70,320,9 Buchung // Valuta ¦ 140 Buchung / Verwendungszweck ¦ >550 Betrag (EUR)
    70,350,9 01.06.2026 // 01.06.2026 ¦ 140 Lastschrift Funkwelle Deutschland GmbH // Rechnung 4711 vom 20.05.2026 ¦ >550 -39,95
    70,378,9 15.06.2026 // 15.06.2026 ¦ 140 Lastschrift Probe Versicherung AG ¦ >550 -131,95
    70,800,6 Direktbank Nord AG · Bankallee 2 · 60999 Frankfurt am Main · Vorstand: Kai Muster · HRB 7727
""",
)

MAIL["car insurance premium"] = (
    "2025-11-10 - Probe Allgemeine Versicherung - Beitragsrechnung 2026 zur Kfz-Versicherung",
    "invoice",
    """
    >545,55,20 PROBE
    >545,70,8 Sicher ist sicher
    62,132,6 Probe Allgemeine Versicherung AG, 96999 Musterburg
    62,160 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    380,130,8 Es betreut Sie: // Versicherungsbüro Uwe Beispiel // Hauptstraße 3 // 12345 Beispielstadt // Tel. 01234 4455
    380,235 Musterburg, 10.11.2025
    62,280,11 Beitragsrechnung 2026 zur Kfz-Versicherung
    62,295,9 Versicherungsschein-Nr. 601/123456-X // Amtliches Kennzeichen: BS-MM 123
    62,335 Sehr geehrter Herr Mustermann,
    62,355 zum 01.01.2026 wird der Beitrag für Ihre Kfz-Versicherung fällig.
    62,390 Kfz-Haftpflicht ¦ 250 01.01.2026 bis 01.01.2027 ¦ >540 281,10 €
    62,410 Gesamtbetrag ¦ >540 281,10 €
    62,470 Mit freundlichen Grüßen // Ihre Probe Versicherung
    62,800,6 Probe Allgemeine Versicherung AG · Sitz: Musterburg · HRB 465 · Vorstand: Leo Muster
""",
)

MAIL["insurance policy"] = (
    "2026-02-17 - Nordlicht Sachversicherung - Versicherungsschein Hausrat",
    "contract",
    """
    62,60,15 Nordlicht Sachversicherung VVaG
    62,132,6 Nordlicht Sachversicherung VVaG · Deichtor 5 · 20999 Hamburg
    62,160 Frau // Erika Mustermann // Am Anger 12a // 80999 München
    62,270,16 Versicherungsschein
    62,290,11 Hausratversicherung
    62,320,9 Versicherungsnehmerin // Geburtsdatum // Versicherungsbeginn // Ablauf // Antrag vom ¦ 220 Erika Mustermann // 12.08.1964 // 01.03.2026, 12 Uhr // 01.03.2027, 12 Uhr // 10.02.2026
    62,420 Wir gewähren Ihnen Versicherungsschutz auf der Grundlage Ihres Antrags und der Bedingungen.
    62,640 Hamburg, den 17.02.2026
    62,690,8 Vorstand ¦ 200 Vorstand
""",
)

MAIL["health fund notice"] = (
    "2026-01-08 - BKK Musterwerk - Beitragsbescheid 2026",
    "notice",
    """
    400,60,18 BKK Musterwerk
    400,75,8 Die Gesundheitspartnerin
    66,133,7 BKK Musterwerk, 22999 Hamburg
    66,165 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    400,140,8 Fachzentrum Mitgliedschaft // Tel. 040 - 460 66 10 // Geschäftszeichen // A123456789
    400,240,9 8. Januar 2026
    66,290,11 Ihr Beitragsbescheid ab 1. Januar 2026
    66,325 Guten Tag Herr Mustermann,
    66,345 zum 1. Januar 2026 ändern sich die Rechengrößen. Ihr Beitrag ist jeweils am 15. fällig.
    66,500 Freundliche Grüße
    66,525 Ihre BKK Musterwerk
    66,600,8 Rechtsbehelfsbelehrung // Gegen diesen Bescheid können Sie innerhalb eines Monats Widerspruch einlegen.
""",
)

MAIL["payslip from a payroll service"] = (
    "2026-03-25 - Beispiel Maschinenbau - Gehaltsabrechnung März 2026",
    "payslip",
    """
    40,35,11 Abrechnung der Brutto/Netto-Bezüge ¦ 260 für März 2026
    440,35,7 R0C/12345/678 ¦ 510 25.03.2026 // Blatt: 1
    40,55,5 Personal-Nr. ¦ 90 Geburtsdatum ¦ 140 StKl ¦ 170 Faktor ¦ 210 Konfession ¦ 380 Eintritt ¦ 430 Austritt
    40,65,8 00042 ¦ 90 120864 ¦ 140 1 ¦ 210 ev ¦ 380 010415
    40,80,5 SV-Nummer ¦ 120 Krankenkasse
    40,90,8 12120864M123 ¦ 120 BKK Musterwerk
    60,140,6 Beispiel Maschinenbau GmbH*Werkstr. 9*12345 Beispielstadt
    60,160,7 *Pers.-Nr. 00042*
    60,185,9 Erika Mustermann // Am Anger 12a // 80999 München
    40,290,7 Lohnart ¦ 90 Bezeichnung ¦ >550 Betrag
    40,305,8 2000 ¦ 90 Gehalt ¦ >550 3.900,00
    460,420,7 Gesamt-Brutto // 3.900,00
    460,520,7 Netto-Verdienst // 2.510,55
    40,760,7 Bank ¦ 80 Sparkasse Musterland ¦ 460 Auszahlungsbetrag
    40,772,7 Konto ¦ 80 DE02 1203 0000 0000 2020 51 ¦ 480 2.510,55
""",
)

MAIL["public service payslip"] = (
    "2026-04-16 - Landesamt für Besoldung Musterland - Bezügemitteilung Mai 2026",
    "payslip",
    """
    50,45,12 Landesamt für Besoldung // Musterland
    350,45,14 Bezügemitteilung
    350,65,8 Abrechnungsmonat: 05/2026 // Erstellt am: 16.04.2026 // Personalnummer: 7654321 // Geburtsdatum: 03.02.1979
    50,132,6 Landesamt für Besoldung Musterland, 40999 Musterdorf
    50,160 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    50,290,9 Grundgehalt // Familienzuschlag // Gesamtbrutto // Lohnsteuer ¦ >540 4.210,00 // 152,68 // 4.362,68 // 801,00
    50,360,9 Auszahlungsbetrag ¦ >540 3.561,68
""",
)

MAIL["income tax assessment"] = (
    "2025-06-12 - Finanzamt Musterstadt-Süd - Einkommensteuerbescheid 2024",
    "notice",
    """
    60,45,11 Finanzamt Musterstadt-Süd
    360,45,9 12345 Musterstadt // Amtsweg 2 // Telefon 01234 77-0 ¦ 490 12.06.2025
    60,70,9 IdNr. 12 345 678 901 // Steuernummer 123/456/78901 // (Bitte bei Rückfragen angeben)
    60,135,6 Finanzamt, Postfach 1234, 12345 Musterstadt
    380,150,14 Bescheid für 2024
    380,170,9 über // Einkommensteuer // und Solidaritätszuschlag
    60,165 Herrn // Max Mustermann // Lindenweg 4 // 12345 Musterstadt
    60,290,11 Festsetzung
    60,305,9 Der Bescheid ist nach § 165 Abs. 1 Satz 2 AO teilweise vorläufig.
    60,340,9 Festgesetzt werden ¦ >540 8.120,00
    60,355,9 Abrechnung (Stichtag 04.06.2025) // Bitte zahlen Sie spätestens am 16.07.2025
    60,780,7 Kreditinstitut: // Bundesbank Musterstadt // IBAN DE02 1001 0010 0006 8201 01
""",
)

MAIL["property tax"] = (
    "2026-01-09 - Stadt Musterhausen - Grundsteuerbescheid 2026",
    "notice",
    """
    380,50,16 Stadt Musterhausen
    380,68,10 Der Bürgermeister
    60,133,6 Stadt Musterhausen - Postfach 11 40 - 54321 Musterhausen
    60,160 Eheleute // Max und Erika Mustermann // Lindenweg 4 // 12345 Beispielstadt
    380,120,8 Fachbereich Finanzen // Rathausplatz 1 // Auskunft erteilt: Frau Probe // Zimmer 12
    380,200,8 Kassenzeichen // 5.0123.456789
    380,230,8 Datum // 09.01.2026
    60,290,14 Grundsteuerbescheid 2026
    60,320 Objekt: Gartenstraße 8, Flur 3
    60,360,9 Fälligkeit ¦ 160 15.02.2026 ¦ 250 15.05.2026 ¦ 340 15.08.2026 ¦ 430 15.11.2026
    60,375,9 Betrag ¦ 160 101,20 ¦ 250 101,20 ¦ 340 101,20 ¦ 430 101,20
    60,600,8 Rechtsbehelfsbelehrung: Gegen diesen Bescheid kann innerhalb eines Monats Widerspruch erhoben werden.
""",
)

MAIL["service charges"] = (
    "2026-06-18 - Hausverwaltung Probe & Söhne - Betriebskostenabrechnung 2025",
    "statement",
    """
    ^297,55,16 Hausverwaltung Probe & Söhne
    ^297,72,9 Miet- und WEG-Verwaltung seit 1971
    60,135,7 Hausverwaltung Probe & Söhne, Ringstr. 20, 12345 Beispielstadt
    60,160 Frau // Erika Mustermann // Am Anger 12a // 80999 München
    >540,250 Beispielstadt, den 18.06.2026
    60,290,11 Betriebskostenabrechnung 2025
    60,305 Objekt: Am Anger 12a, 2. OG links // Eigentümer: Wohnbau Muster GmbH // Nutzungszeitraum 01.01.2025 – 31.12.2025
    60,360 Sehr geehrte Frau Mustermann,
    60,380 anbei erhalten Sie die Abrechnung. Bitte überweisen Sie den Betrag bis zum 18.07.2026.
    60,420 Nachzahlung ¦ >540 143,20 €
""",
)

MAIL["private landlord"] = (
    "2026-02-20 - Hubert Beispiel - Mieterhöhung zum 01.05.2026",
    "letter",
    """
    70,70,11 Hubert Beispiel // Bergstraße 3 // 83999 Probdorf
    70,170,11 Erika Mustermann // Am Anger 12a // 80999 München
    >530,260,11 20.02.2026
    70,300,11 Mieterhöhung zum 01.05.2026 // Mietvertrag vom 15.03.2018
    70,350,11 Liebe Frau Mustermann,
    70,375,11 die Miete ist seit dem 01.04.2021 unverändert. Ich bitte Sie um Ihre Zustimmung.
    70,450,11 Mit freundlichen Grüßen
    70,495,11 Hubert Beispiel
""",
)

MAIL["pension information"] = (
    "2026-07-21 - Rentenversicherung Musterland - Renteninformation 2026",
    "statement",
    """
    60,40,8 Versicherungsnummer // 12 120864 M 123
    400,50,12 Rentenversicherung // Musterland
    60,133,6 Rentenversicherung Musterland · 10999 Berlin
    400,120,8 Ruhrweg 2, 10999 Berlin // Telefon 030 865-0 // www.rv-musterland.example
    400,200,9 Datum 21.07.2026
    60,165 Frau // Erika Mustermann // Am Anger 12a // 80999 München
    60,285,13 Ihre Renteninformation 2026
    60,315 Sehr geehrte Frau Mustermann,
    60,335 in dieser Renteninformation haben wir die für Sie vom 01.08.1982 bis zum 31.12.2025
    60,348 gespeicherten Daten berücksichtigt. Ihre Regelaltersrente würde am 01.09.2031 beginnen.
""",
)

MAIL["doctor's bill by a billing office"] = (
    "2026-04-22 - Verrechnungsstelle Musterland - Rechnung 77-123456",
    "invoice",
    """
    60,50,14 Verrechnungsstelle Musterland GmbH
    60,133,6 Verrechnungsstelle Musterland GmbH · Postfach 90 · 45999 Musterheim
    60,160 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    350,140,9 Im Auftrag von: // Dr. med. Ida Probe // Fachärztin für Innere Medizin // Kurweg 2 // 12345 Beispielstadt
    60,270,14 Rechnung
    60,290,9 Patient: Max Mustermann, geb. 03.02.1979
    350,270,9 Rechnungs-Nr.: 77-123456 // Rechnungsdatum: 22.04.2026
    60,340,9 Datum ¦ 130 Ziffer ¦ 180 Leistung ¦ >540 Betrag
    60,355,9 03.03.2026 ¦ 130 1 ¦ 180 Beratung ¦ >540 10,72
    60,368,9 10.03.2026 ¦ 130 250 ¦ 180 Blutentnahme ¦ >540 4,20
    350,400,9 Rechnungsbetrag ¦ >540 14,92 €
""",
)

MAIL["reminder"] = (
    "2026-05-19 - Möbelhaus Beispiel - 2. Mahnung",
    "reminder",
    """
    >540,60,18 MÖBELHAUS BEISPIEL
    60,133,7 Möbelhaus Beispiel GmbH & Co. KG | Industriestraße 40 | 33999 Probfeld
    60,160 Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    400,200,9 Kunden-Nr.: 10442 // Datum: 19.05.2026
    60,290,14 2. Mahnung
    60,320 Sehr geehrte Damen und Herren,
    60,340 leider konnten wir auf unsere Erinnerung vom 04.05.2026 keinen Zahlungseingang feststellen.
    60,380,9 Rechnungsnummer ¦ 170 Rechnungsdatum ¦ 280 Fällig am ¦ >540 Offener Betrag
    60,395,9 RE-2026-311 ¦ 170 02.04.2026 ¦ 280 16.04.2026 ¦ >540 499,00 €
    60,420,9 Mahngebühr ¦ >540 5,00 €
    60,435,9 Gesamtforderung ¦ >540 504,00 €
""",
)

MAIL["speeding fine"] = (
    "2026-08-11 - Landkreis Musterland - Bußgeldbescheid 987.654321.0",
    "notice",
    """
    60,50,13 Landkreis Musterland
    60,66,9 Zentrale Bußgeldstelle
    60,133,6 Landkreis Musterland, Kreishaus 1, 34999 Musterstadt
    60,160 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
    360,130,8 Aktenzeichen: 987.654321.0 // Sachbearbeiter: Herr Probe // Datum: 11.08.2026
    360,200,8 geboren am 03.02.1979 in Beispielstadt
    ^297,280,15 Bußgeldbescheid
    60,310 Sehr geehrter Herr Mustermann,
    60,330 Ihnen wird vorgeworfen, am 02.07.2026 um 14:12 Uhr in Musterstadt zu schnell gefahren zu sein.
""",
)

MAIL["craftsman's invoice"] = (
    "2026-09-03 - Elektro Beispiel - Rechnung 2026-118",
    "invoice",
    """
    60,60,22 Elektro Beispiel
    60,78,9 Meisterbetrieb · Installation · Photovoltaik
    60,135,7 Elektro Beispiel Inh. Kai Beispiel Gewerbeweg 5 12345 Beispielstadt
    60,160 Familie // Mustermann // Lindenweg 4 // 12345 Beispielstadt
    60,280,13 Rechnung Nr. 2026-118
    60,305,7 Kunden-Nr. ¦ 160 Ihr Auftrag vom ¦ 280 Leistungsdatum ¦ 460 Datum
    60,317 1044 ¦ 160 12.08.2026 ¦ 280 28.08.2026 ¦ 460 03.09.2026
    60,360 1 ¦ 90 Wallbox montiert ¦ >540 1.000,00
    350,400 Summe netto // zzgl. 19 % MwSt. // Gesamtbetrag ¦ >540 1.000,00 // 190,00 // 1.190,00 €
    60,795,7 Volksbank Beispielstadt eG · IBAN DE02 1001 0010 0006 8201 01 · Steuernummer 12/345/67890
""",
)

MAIL["law firm with a stamp"] = (
    "2026-03-02 - Probe & Partner Rechtsanwälte - Mustermann – Beispiel",
    "letter",
    """
    ^297,55,17 PROBE & PARTNER RECHTSANWÄLTE mbB
    430,120,8 Dr. Ida Probe // Fachanwältin für Arbeitsrecht // Kai Muster // Rechtsanwalt // Königsweg 10 // 40999 Musterdorf // Tel. 0211 123456
    60,133,6 Probe & Partner · Königsweg 10 · 40999 Musterdorf
    60,160 Beispiel GmbH // Geschäftsführung // Werkstr. 9 // 12345 Beispielstadt
    280,170,12 EINGEGANGEN // 05. März 2026
    60,255,7 Ihr Zeichen, Ihre Nachricht vom ¦ 220 Unser Zeichen ¦ 340 Datum
    60,267,9 pe 16.02.2026 ¦ 220 112/26 IP ¦ 340 02.03.2026
    60,305 Mustermann ./. Beispiel GmbH
    60,340 Sehr geehrte Damen und Herren,
    60,360 wir zeigen an, dass wir Frau Mustermann vertreten. Wir setzen Ihnen eine Frist bis zum 16.03.2026.
    60,450 Mit freundlichen Grüßen
    60,490 Dr. Ida Probe // Rechtsanwältin
""",
)

MAIL["marketplace invoice"] = (
    "2026-02-06 - Beispielhandel Europa - Rechnung DE6ABC12DEF",
    "invoice",
    """
    >560,40,16 Rechnung
    340,85,11 Zahlungsreferenznummer 3XK9
    340,102,8 Verkauft von Beispielhandel Europa S.à r.l. // USt-IDNr. LU12345678
    340,140,8 Rechnungsdatum // /Lieferdatum // Rechnungsnummer // Zahlbetrag ¦ 450 06 Februar 2026 //   // DE6ABC12DEF // 24,99 €
    60,140 MAX MUSTERMANN // LINDENWEG 4 // BEISPIELSTADT, 12345 // DE
    40,260,9 Rechnungsadresse ¦ 220 Lieferadresse ¦ 400 Verkauft von
    40,275,8 Max Mustermann // Lindenweg 4 // Beispielstadt, 12345 ¦ 220 Max Mustermann // Lindenweg 4 // Beispielstadt, 12345 ¦ 400 Beispielhandel Europa S.à r.l. // 38 avenue Exemple // L-1855 Luxemburg
    40,350,8 Bestelldatum // Bestellnummer ¦ 140 04 Februar 2026 // 302-1234567-1234567
    40,420,8 USB-Kabel ¦ >560 24,99 €
""",
)

MAIL["tenancy agreement"] = (
    "2026-03-12 - Wohnbau Probe - Mietvertrag über Wohnraum",
    "contract",
    """
    ^297,90,18 Mietvertrag über Wohnraum
    70,140 zwischen
    70,165 Wohnbau Probe GmbH // Ringstraße 20 // 12345 Beispielstadt
    70,210 – nachfolgend Vermieterin –
    70,235 und
    70,260 Frau Erika Mustermann, geb. 12.08.1964 // Am Anger 12a // 80999 München
    70,305 – nachfolgend Mieterin –
    70,350,11 § 1 Mietzeit
    70,370 Das Mietverhältnis beginnt am 01.05.2026 und läuft auf unbestimmte Zeit.
""",
    """
    70,90 Änderungen dieses Vertrages bedürfen der Schriftform, wenn nicht anders vereinbart.
    70,600 Beispielstadt, 12.03.2026 ¦ 330 München, 12.03.2026
    70,660,9 Wohnbau Probe GmbH ¦ 330 Erika Mustermann
""",
)

MAIL["donation receipt"] = (
    "2026-01-20 - Tierhilfe Musterland - Bestätigung über Geldzuwendungen",
    "certificate",
    """
    60,50,7 Aussteller (Bezeichnung und Anschrift der steuerbegünstigten Einrichtung)
    60,65 Tierhilfe Musterland e.V., Waldweg 1, 12345 Beispielstadt
    60,120,13 Bestätigung über Geldzuwendungen
    60,135,8 im Sinne des § 10b des Einkommensteuergesetzes an eine der in § 5 bezeichneten Körperschaften
    60,170,7 Name und Anschrift des Zuwendenden
    60,185 Max Mustermann, Lindenweg 4, 12345 Beispielstadt
    60,220,7 Betrag der Zuwendung ¦ 400 Tag der Zuwendung
    60,233 100,00 € ¦ 400 05.12.2025
    60,290,9 Wir sind nach dem Freistellungsbescheid des Finanzamtes Beispielstadt vom 14.06.2024 befreit.
    60,560 Beispielstadt, 20.01.2026
    60,575,7 (Ort, Datum und Unterschrift des Zuwendungsempfängers)
""",
)

MAIL["printed e-mail"] = (
    "2026-04-14 - Fitnesswelt Probe - Bestätigung Ihrer Kündigung",
    "letter",
    """
    30,20,8 02.05.26, 09:14 ¦ 280 Posteingang
    50,70 Von: ¦ 130 Fitnesswelt Probe <service@fitnesswelt-probe.example>
    50,84 Gesendet: ¦ 130 Dienstag, 14. April 2026 10:32
    50,98 An: ¦ 130 Max Mustermann <max@example.org>
    50,112 Betreff: ¦ 130 Bestätigung Ihrer Kündigung
    50,160 Hallo Herr Mustermann,
    50,185 wir bestätigen Ihnen Ihre Kündigung vom 10.04.2026 zum 30.06.2026.
    50,230 Viele Grüße // Ihr Team der Fitnesswelt Probe
""",
)

MAIL["supermarket receipt"] = (
    "2026-08-29 - Frischmarkt - Kassenbeleg 6,27 EUR",
    "receipt",
    """
    ^300,60,22 FRISCHMARKT
    ^300,85 Bahnhofstr. 12 // 12345 Beispielstadt
    >390,120 EUR
    210,135 Vollmilch // Roggenbrot // Bananen 1,2 kg ¦ >390 1,09 A // 2,79 A // 2,39 A
    210,185 zu zahlen ¦ >390 6,27
    210,198 Bar ¦ >390 10,00
    210,211 Rückgeld ¦ >390 -3,73
    210,230 Brutto ¦ >390 6,27
    210,250 Bon-Nr. 4821 Kasse 2
    210,263 29.08.26 17:42
    210,290 UST-ID-NR: DE123456789
    ^300,320 Vielen Dank für Ihren Einkauf!
    ^300,345 Coupon gültig bis 12.09.26
""",
)

MAIL["petrol station"] = (
    "2026-07-04 - Tankstelle Kai Probe - Kassenbeleg 61,20 EUR",
    "receipt",
    """
    ^300,60 Herzlich willkommen // Tankstelle Kai Probe // Hauptstraße 101 // 12345 Beispielstadt // Tel. 01234/5566
    200,140 Beleg-Nr. 5521/003 04.07.2026 08:15
    200,165 *Super E10 Säule 3 ¦ >400 61,20 EUR
    200,190 Gesamtbetrag ¦ >400 61,20 EUR
    200,230 Verkauf im Namen und für Rechnung // der Musteröl AG
    200,270 girocard // gültig bis 12/28
""",
)
