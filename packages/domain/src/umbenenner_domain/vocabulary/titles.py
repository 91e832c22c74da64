"""The words that titles are made of, and those that spoil one."""

from umbenenner_domain.fields import Kind
from umbenenner_domain.glossary import Glossary, terms, word_set

# What is not printed is written in German, English, French or Dutch.
TITLE_LANGUAGES = ("de", "en", "fr", "nl")
PLAIN_TITLES = {
    Kind.INVOICE: ("Rechnung", "Invoice", "Facture", "Factuur"),
    Kind.CREDIT_NOTE: ("Gutschrift", "Credit Note", "Avoir", "Creditnota"),
    Kind.RECEIPT: ("Kassenbeleg", "Receipt", "Reçu", "Kassabon"),
    Kind.REMINDER: ("Mahnung", "Reminder", "Rappel", "Herinnering"),
    Kind.OFFER: ("Angebot", "Quote", "Devis", "Offerte"),
    Kind.ORDER: ("Bestellung", "Order", "Commande", "Bestelling"),
    Kind.DELIVERY_NOTE: ("Lieferschein", "Delivery Note", "Bon de livraison", "Pakbon"),
    Kind.STATEMENT: ("Kontoauszug", "Statement", "Relevé", "Afschrift"),
    Kind.CONTRACT: ("Vertrag", "Contract", "Contrat", "Overeenkomst"),
    Kind.NOTICE: ("Bescheid", "Notice", "Avis", "Beschikking"),
    Kind.PAYSLIP: ("Gehaltsabrechnung", "Payslip", "Bulletin de paie", "Loonstrook"),
    Kind.CERTIFICATE: ("Bescheinigung", "Certificate", "Attestation", "Verklaring"),
    Kind.LETTER: ("Brief", "Letter", "Lettre", "Brief"),
    Kind.OTHER: ("Dokument", "Document", "Document", "Document"),
}
MONTH_NAMES = (
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "January February March April May June July August September October November December",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "januari februari maart april mei juni juli augustus september oktober november december",
)

# What regular mail is about, as a title says it.
TOPICS = Glossary(
    {
        "Mobilfunk": "mobilfunk*, handyvertrag, handytarif",
        "Festnetz": "festnetz*",
        "Internet": "internetanschluss, internetzugang, internettarif, dsl, vdsl, glasfaser*",
        "Strom": """
            strom, ökostrom, stromliefer*, stromtarif, stromverbrauch, stromzähler, *stromrechnung, stromabrechnung""",
        "Gas": "gas, erdgas*, gasliefer*, gastarif, gasverbrauch, gaszähler, gasversorgung, gasrechnung, gasabrechnung",
        "Wasser": "trinkwasser*, frischwasser*, wasserverbrauch, wasserzähler, wasserrechnung, wasserabrechnung",
        "Fernwärme": "fernwärme*",
        "Abfall": "abfallgebühr*, müllgebühr*, abfallentsorgung",
        "Hausrat": "hausrat*",
        "Haftpflicht": "haftpflicht*, privathaftpflicht*",
        "Kfz": "kfz, kfz haftpflicht, kfz haftpflichtversicherung, kraftfahrtversicherung, autoversicherung",
        "Wohngebäude": "wohngebäude*, gebäudeversicherung",
        "Rechtsschutz": "rechtsschutz*",
        "Unfallversicherung": "unfallversicherung",
        "Lebensversicherung": "*lebensversicherung",
        "Berufsunfähigkeit": "berufsunfähigkeit*",
        "Zahnzusatz": "zahnzusatz*",
        "Grundsteuer": "grundsteuer*",
        "Hundesteuer": "hundesteuer*",
        "Kindergeld": "kindergeld*",
        "Elterngeld": "elterngeld*",
        "Wohngeld": "wohngeld*",
        "Rundfunkbeitrag": "rundfunkbeitrag*, rundfunkbeiträge",
    }
)

PERIOD_LABELS = terms("""
    *zeitraum, *periode, abrechnungsmonat, rechnungsmonat, abrechnungsjahr, kalenderjahr, beitragsjahr, lohnmonat,
    monat, für den monat, für die zeit, period, billing cycle, month, période, mois, tijdvak, maand
""")

# What a letter without a subject line does, by the words that do it.
ACTS = Glossary(
    {
        "Kündigungsbestätigung": """
            bestätigen wir ihre kündigung, bestätigen ihre kündigung, bestätigen wir die kündigung,
            bestätigen die kündigung, bestätigen wir deine kündigung, bestätigen deine kündigung""",
        "Kündigung": "kündige ich, kündigen wir, ich kündige, wir kündigen",
        "Widerspruch": "widerspreche ich, widersprechen wir, ich widerspruch, wir widerspruch, hiermit widerspruch",
        "Einspruch": "ich einspruch, wir einspruch, hiermit einspruch",
        "Widerruf": "widerrufe ich, widerrufen wir",
        "Bewerbung": "bewerbe ich mich, ich bewerbe mich",
        "Antrag": "beantrage ich, beantragen wir, ich beantrage, wir beantragen",
        "Einladung": "laden wir sie, wir laden sie, lade ich sie, laden wir euch, wir laden euch",
        "Stellungnahme": "stellung nehmen, nehmen wir stellung, nehme ich stellung, wie folgt stellung",
        "Resignation": "hereby resign, my resignation",
        "Cancellation": "hereby cancel, wish to cancel, hereby terminate",
        "Application": "writing to apply, wish to apply, like to apply",
        "Invitation": "to invite you, cordially invited",
        "Résiliation": "résilier mon, je résilie",
        "Opzegging": "hierbij zeg ik",
    }
)
# After one of these, a letter's opening names its matter.
MATTER_LEADS = terms("""
    anbei erhalten sie, anbei senden wir ihnen, anbei sende ich ihnen, übersenden wir ihnen, übersende ich ihnen,
    informieren wir sie über, informieren sie über, regarding, concerning, with regard to, with respect to,
    in regard to, in connection with, on the subject of, enclosed is, enclosed are, attached is, attached are,
    please find, please find enclosed, please find attached, enclosed you will find, am enclosing, are enclosing,
    i enclose, we enclose, writing about, to inform you of, to inform you about, to tell you about, to request,
    to announce, to confirm, will confirm, to acknowledge, acknowledges, receipt of, in response to, in reply to,
    with reference to, to discuss, to ask for, to express, thank you for, thanks for, thank you very much for,
    thank you so much for, concernant, au sujet de, trouver ci joint, met betrekking tot, inzake, hierbij ontvangt u
""")
# These say nothing of the matter.
EMPTY_WORDS = word_set("""
    der die das den dem des ein eine einen einer eines ihr ihre ihren ihrer ihres unser unsere unseren unserer
    folgende folgenden schreiben schreibens nachricht brief kopie unterlagen anfrage a an the your our my his her
    their its this these some two three following above recent kind copy copies of letter letters note email message
    time interest herewith correspondence inquiry telephone call conversation le la les l un une votre vos notre de
    het een uw onze
""")

# A long title may end before one of these.
PREPOSITIONS = word_set("""
    an am auf aus bei beim bis durch für gegen gemäß im in mit nach ohne seit sowie über um und oder unter vom von
    vor wegen zu zum zur zwischen ab about after and as at between by for from in into on or regarding to under with
    bezüglich betreffend hinsichtlich anlässlich according concerning dated held pertaining pursuant related relating
    concernant inzake
    à au aux avec dans en et par pour sur aan bij met naar om op over tot voor
""")
GENITIVES = word_set("der des eines einer ihres ihrer unseres unserer meines meiner of de du van")

# Alone, these are the parts of a page and no title.
FURNITURE = terms("""
    betreff, betrifft, subject, objet, onderwerp, kenmerk, ons, uw, zeichen, ihr, ihre, unser, mein, nachricht,
    schreiben, vom, bei, antwort, bitte, angeben, stets, seite, blatt, von, kopie, abschrift, beglaubigte,
    ausfertigung, zweitschrift, duplikat, original, entwurf, vertraulich, persönlich, streng, einschreiben, einwurf,
    rückschein, per, mit, vorab, fax, telefax, e mail, post, zustellungsurkunde, anlage, anlagen, eingegangen,
    eingang, bezahlt, gebucht, wichtig, wichtige, hinweis, hinweise, information, informationen, kontakt, datum, nr,
    im namen des volkes, und, einleitung, hintergrund, inhalt, inhaltsverzeichnis, page, of, copy, duplicate, draft,
    sample, confidential, private, personal, and, paid, received, important, contact, us, questions, via, by,
    certified, registered, mail, facsimile, hand, delivery, express, attention, our, your, ref, reference, date,
    summary, details, introduction, contents, lettre, recommandée, avec, accusé, de, réception, copie, aangetekend,
    vertrouwelijk, pagina, bijlage, bijlagen, contactpersoon, behandeld door, telefoon, ansprechpartner,
    ansprechpartnerin, *bearbeiter, *bearbeiterin, durchwahl, telefon, auskunft erteilt, person, phone, telephone,
    enclosure, enclosures, interlocuteur, affaire suivie par, zusammenfassung, samenvatting, inleiding, inhoud,
    sommaire, résumé, background, overview
""")

# What any letter says, whatever it is about.
COURTESIES = word_set("""
    enclosed attached enclosing herewith hereby pleasure hesitate appreciate appreciation sincerely regards assistance
    inform advise receipt recent regarding concerning convenience cooperation additional yesterday tomorrow discuss
    discussion requests includes following forward grateful wishes glad hope quick team
    last next other many much more most some such very first second past future week weeks month months year years
    days night morning today time times behalf part case fact matter moment thing things people number point points
    order response reply reference accordance addition advance touch questions great good best would could should there
    which what when where about after before since also just only into over than then them they were know like
""")
