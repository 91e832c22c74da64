"""Months and weekdays in German, English, French, Dutch, Italian, Spanish, Portuguese, Polish and Scandinavian."""

from umbenenner_domain.glossary import word_set

_MONTHS = (
    "januar jänner jan jany jän january janvier janv januari gennaio gen enero ene janeiro stycznia",
    "februar feber feb feby febr february février févr fév februari febbraio febrero fevereiro lutego",
    "märz mär mrz mar march mars maart mrt marzo março marca marts",
    "april apr avril avr aprile abril abr kwietnia",
    "mai may mei maggio mag mayo maio maj maja",
    "juni jun june juin giugno giu junio junho czerwca",
    "juli jul july juillet juil luglio lug julio julho lipca",
    "august aug août augustus agosto ago augusti sierpnia",
    "september sep sept septembre settembre septiembre setembro września",
    "oktober okt october oct octr octobre ottobre ott octubre outubro października",
    "november nov novr novembre noviembre novembro listopada",
    "dezember dez december dec decr décembre dicembre dic diciembre dezembro desember grudnia",
)
MONTHS = {name: number for number, names in enumerate(_MONTHS, 1) for name in word_set(names)}

WEEKDAYS = word_set("""
    montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag mo di mi do fr sa so
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
    lundi mardi mercredi jeudi vendredi samedi dimanche maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
""")
