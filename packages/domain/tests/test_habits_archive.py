import datetime as dt
from dataclasses import replace

import pytest

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.habits.archive import learn_from
from umbenenner_domain.habits.kept_files import kept_file
from umbenenner_domain.habits.titles import title_patterns
from umbenenner_domain.habits.usage import sender_folders
from umbenenner_domain.learning.teachings import Adopted, Corrected, Forgotten, Merged, Shelved, lessons_of
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.senders.knowledge import DateHabit, Identifier, IdentifierKind, Knowledge, Lesson
from umbenenner_domain.senders.recognition import Memory

NET, COVER, POWER = "Deutsche Funkwelle", "ZVK-Lindau Versicherung", "Stadtwerke Musterstadt"
RIVAL = ("2021-04-09", 0.01)
TEXT = "Erika Beispiel\n12345 Musterstadt\n88131 Lindau\nRechnung\nLFG, Amtsgericht Holm (Aue)\n© 2021 Funkwelle\nScan"


def kept(
    path, sender=NET, date="2021-03-05", chance=0.99, other=None, domain=None, date_chance=0.99, to=None, rival=RIVAL
):
    day = dt.date.fromisoformat(date)
    identifiers = {Identifier(IdentifierKind.VAT_ID, sender)}
    naming = Naming(
        Fields(day, sender, Kind.INVOICE, "Rechnung 7", "7"),
        dates=(
            Candidate(day, date_chance, label="vom"),
            Candidate(dt.date.fromisoformat(rival[0]), rival[1], label="datum"),
        ),
        senders=(Candidate(sender, chance), *([Candidate(other, 0.1)] if other else [])),
        recipient=to or "Erika Beispiel",
        identifiers=frozenset(identifiers | ({Identifier(IdentifierKind.DOMAIN, domain)} if domain else set())),
    )
    return kept_file(path, naming, TEXT)


def lessons(*files, by_template=lambda file: False, **known):
    findings = learn_from(files, Knowledge(dt.date(2026, 1, 1), **known), by_template)
    return [learned.lesson for learned in findings.learned]


def taught(*files, **more):
    return {lesson.sender: lesson.folder for lesson in lessons(*files, **more)}


@pytest.mark.parametrize(
    ("path", "printed", "spelling"),
    [
        ("2021-03-05 Funkwelle Rechnung.pdf", NET, "Funkwelle"),
        ("20210305_deutsche_funkwelle.PDF", NET, NET),
        ("Funkwelle2021.pdf", NET, "Funkwelle"),
        ("Rechnung_Stadtwerke_2021.pdf", POWER, "Stadtwerke"),
        ("Stadtwerke/scan0042.pdf", POWER, "Stadtwerke"),
        ("Versicherungen/ZVK/2021/scan0042.pdf", COVER, "ZVK"),
        ("Beitrag ZVK-Lindau.pdf", COVER, "ZVK-Lindau"),
        ("Dr. Moellwitz Befund.pdf", "Praxis Dr. Jan Möllwitz", "Dr. Moellwitz"),
        ("Jan Lang Beitrag.pdf", "Steuerberater Jan Lang", "Jan Lang"),
        ("Zum Holmkrug.pdf", "Gasthof Zum Holmkrug", "Zum Holmkrug"),
        ("MK Beitrag.pdf", "Mechaniker Krankenkasse", "MK"),
        ("2021-07-07 7&7.pdf", "7&7", "7&7"),
        ("Maler Moellwitz.pdf", "Malerbetrieb Möllwitz & Söhne", "Maler Moellwitz"),
        ("Praxis_Jan_Möllwitz.pdf", "Praxis Jan Möllwitz", "Praxis Jan Möllwitz"),
        ("Neue Welle.pdf", "Neue Welle Verlag", "Neue Welle"),
        ("Ulrich/scan.pdf", "Bankhaus Ulrich", "Ulrich"),
        ("Erika/scan.pdf", "Bankhaus Erika", None),
        ("Ulrich/scan.pdf", "Anna Ulrich", None),
        ("Ulrich/scan.pdf", "Ulrich Bankhaus", None),
        ("Amtsgericht Holm (Aue) Ladung.pdf", "Amtsgericht Holm (Aue) Nord", "Amtsgericht Holm (Aue)"),
        ("Brief (Funkwelle).pdf", NET, "Funkwelle"),
        ("Neue Zeit.pdf", "Neue Zeit Verlag", "Neue Zeit"),
        ("Zvk.pdf", "Kasse Zvk Nord", "Zvk"),
        ("Zeit/scan.pdf", "Bankhaus Zeit", None),
        ("Bank of.pdf", "Bank of Holm", None),
        ("Lindau.pdf", COVER, None),
        ("Amy Bon.pdf", "AMY DROGERIE", None),
        ("LFG Urteil.pdf", "Sozialgericht", None),
        ("AMY Bon.pdf", "AMY Drogerie", "AMY"),
        ("LFG Urteil.pdf", "Landesfinanzgericht", "LFG"),
        ("LFZ Urteil.pdf", "Landesfinanzgericht", None),
        ("Amtsgericht Holm (Aue) Ladung.pdf", "Amtsgericht Holm", "Amtsgericht Holm (Aue)"),
        ("Amtsgericht Holm (Kopie).pdf", "Amtsgericht Holm", "Amtsgericht Holm"),
        ("scan0042.pdf", NET, None),
        ("2021-07-07.pdf", "7&7", None),
        ("mk beitrag.pdf", "Mechaniker Krankenkasse", None),
        ("Deutsche Post.pdf", NET, None),
        ("Kfz Versicherung.pdf", COVER, None),
        ("Wohnung Musterstadt/scan.pdf", POWER, None),
        ("Bank und Geld/scan.pdf", "Bank Nordhelm", None),
        ("Beispiel/scan.pdf", "Beispiel Bau", None),
        ("Anna/scan.pdf", "Anna Möllwitz", None),
    ],
)
def test_a_path_spells_only_the_sender_that_the_page_prints(path, printed, spelling):
    assert list(taught(kept(path, printed))) == ([spelling] if spelling else [])


def test_the_printed_name_and_the_identifiers_lead_to_the_spelling():
    memory = Memory(
        lessons(kept("Funky Rechnung.pdf", domain="www.funkix.example"), kept("Funkix.pdf", domain="funkix.example")),
        (),
    )
    assert memory.name_for("deutschefunkwelle") == "Funkix"
    assert [match.sender for match in memory.matches([Identifier(IdentifierKind.VAT_ID, NET)])] == ["Funkix"]
    assert memory.name_for("funkwellenord") is None


def test_a_sure_sender_is_learned_also_where_it_was_taken_for_the_recipient_too():
    assert taught(kept("Funkwelle/scan.pdf", to=NET)) == {"Funkwelle": "Funkwelle"}
    assert taught(kept("Funkwelle/scan.pdf", to=NET, chance=0.5)) == {}


def test_a_name_chooses_among_the_senders_of_a_page_only_where_that_is_in_doubt():
    assert list(taught(kept("Funkwelle.pdf", "Druckerei Holm", chance=0.5, other=NET))) == ["Funkwelle"]
    assert taught(kept("Funkwelle.pdf", "Druckerei Holm", other=NET)) == {}
    assert kept("scan.pdf", chance=0.5).fields.sender is None


@pytest.mark.parametrize("name", ["2021-04-09 x", "x 9.4.2021", "210409 x", "x_20210409", "x 09.04.21"])
def test_a_name_chooses_among_the_dates_of_a_page_only_where_that_is_in_doubt(name):
    assert kept(f"{name}.pdf", date_chance=0.5).date == dt.date(2021, 4, 9)
    assert kept(f"{name}.pdf").date == dt.date(2021, 3, 5)
    assert lessons(kept(f"Funkwelle/{name}.pdf", date_chance=0.5))[0].dates == (DateHabit("datum"),)


def test_a_date_that_only_the_name_has_is_not_taken():
    assert kept("2022-01-01 x.pdf", date_chance=0.5).fields.date is None


@pytest.mark.parametrize(
    ("folders", "learned"),
    [
        (["Handy/Funkwelle/2021"], "Handy/Funkwelle/{year}"),
        (["Jahr 2021/Funkwelle"], "Jahr {year}/Funkwelle"),
        (["Funkwelle/2021/03"], "Funkwelle/{year}/{month}"),
        (["Funkwelle/2021-03"], "Funkwelle/{year}-{month}"),
        (["Funkwelle/2021/März"], "Funkwelle/{year}"),
        (["Funkwelle/2021/Q1"], "Funkwelle/{year}"),
        (["03 Handy/Funkwelle"], "03 Handy/Funkwelle"),
        (["Funkwelle/2015-2021"], "Funkwelle"),
        (["Funkwelle/{alt"], "Funkwelle"),
        (["Funkwelle/alt}"], "Funkwelle"),
        (["Funkwelle/2021 bis 2021"], "Funkwelle"),
        (["Funkwelle/2021/03-03"], "Funkwelle/{year}"),
        (["Funkwelle/Vertrag 03"], "Funkwelle/Vertrag 03"),
        (["Funkwelle/2021", "Funkwelle/2020"], "Funkwelle/{year}"),
        (["Funkwelle/2020"], "Funkwelle"),
        (["Funkwelle/2020", "Funkwelle/2021", "Funkwelle/2021"], "Funkwelle/{year}"),
        (["Funkwelle/Handy", "Funkwelle/Festnetz"], "Funkwelle"),
        (["Handy/2021"], None),
        (["Handy/2021", "Handy/2021"], "Handy/{year}"),
        (["Handy", "Handy", "Steuer"], "Handy"),
        (["Handy", "Steuer"], None),
        (["Post/Handy", "Post/Steuer"], None),
        ([".", ".", ".", "Funkwelle", "Funkwelle"], None),
    ],
)
def test_a_folder_is_learned_where_the_files_agree(folders, learned):
    files = [kept(f"{folder}/scan.pdf".removeprefix("./")) for folder in folders]
    assert next(iter(taught(*files).values()), None) == learned


@pytest.mark.parametrize("name", ["scan7", "2021-03-05 Funkwelle Rechnung", "ZVK Beitrag"])
@pytest.mark.parametrize("folder", ["Funkwelle/2021", "Handy"])
def test_one_misfiled_pdf_teaches_no_folder_and_takes_none_away(folder, name):
    own = [kept(f"{folder}/Funkwelle {number}.pdf") for number in range(2)]
    misfiled = kept(f"{folder}/{name}.pdf", COVER)
    alone = taught(*own)
    assert alone["Funkwelle"]
    assert taught(*own, misfiled) == alone | ({"ZVK": None} if "ZVK" in name else {})
    assert taught(*own, misfiled, kept("ZVK/scan.pdf", COVER))["ZVK"] == "ZVK"


def test_a_folder_that_the_template_gives_is_left_to_it():
    assert taught(kept("2021/Funkwelle.pdf"), by_template=lambda file: True) == {"Funkwelle": None}


def test_most_files_decide_the_spelling_and_a_correction_outranks_them():
    files = [kept("Funkwelle 1.pdf"), kept("Funkwelle 2.pdf"), kept("Deutsche Funkwelle.pdf")]
    assert list(taught(*files)) == ["Funkwelle"]
    corrected = Knowledge(dt.date.min, lessons=(Lesson("DEUTSCHE Funkwelle", frozenset()),))
    assert learn_from(files, corrected, lambda file: False).spellings == {"deutschefunkwelle": "DEUTSCHE Funkwelle"}


def test_two_senders_share_a_spelling_only_if_it_is_telling_and_they_are_kept_together():
    other = "Funkwelle Mobil"
    assert taught(kept("Funkwelle/a.pdf"), kept("Funkwelle/b.pdf", other)) == {"Funkwelle": "Funkwelle"}
    assert set(taught(kept("A/Funkwelle/a.pdf"), kept("B/Funkwelle/b.pdf", other))) == {NET, other}
    assert set(taught(kept("Stadtwerke 1.pdf", POWER), kept("Stadtwerke 2.pdf", "Stadtwerke Lindau"))) == {
        POWER,
        "Stadtwerke Lindau",
    }


def test_whoever_many_write_to_is_never_learned_as_a_sender():
    own = kept("Möllwitz/Kündigung.pdf", "Jan Möllwitz")
    received = [kept("scan.pdf", sender, to="Jan Möllwitz") for sender in (NET, COVER, POWER)]
    assert taught(own, *received[:2])
    assert taught(own, *received) == taught(own, owner_names=("Jan Möllwitz",)) == {}


@pytest.mark.parametrize(
    ("names", "titles"),
    [
        (["2021-03-05 Funkwelle Handy März", "2021-04-05 Funkwelle Handy April (2)"], ["Handy {month}"]),
        (["Handy_Funkwelle_2021", "Handy_Funkwelle_2021"], ["Handy {year}"]),
        (["2021-03 - Funkwelle - Handy", "2021-04 - Funkwelle - Handy"], ["Handy"]),
        (["Rechnung Handy", "Rechnung Handy"], ["Rechnung Handy"]),
        (["Funkwelle Handy", "Funkwelle Festnetz"], []),
        (["Scan 2021-03-05", "Scan 2021-04-05"], []),
        (["Dokument", "Dokument"], []),
    ],
)
def test_a_title_is_learned_from_two_names(names, titles):
    files = [kept(f"Funkwelle/{name}.pdf", date=f"2021-0{3 + at}-05") for at, name in enumerate(names)]
    assert title_patterns(lessons(*files)[0].titles) == titles


def test_what_the_user_teaches_in_person_outranks_an_archive_and_follows_a_merge():
    printed = frozenset({Identifier(IdentifierKind.NAME, "deutschefunkwelle")})
    archive = Adopted((Lesson("Funkwelle", printed, folder="Alt"),))

    def folders(*teachings):
        return sender_folders(lessons_of(teachings))

    assert folders(archive) == {"funkwelle": "Alt", "deutschefunkwelle": "Alt"}
    assert folders(archive, Corrected(1, Lesson("Funkwelle", frozenset())))["funkwelle"] == "Alt"
    assert folders(Shelved("Funkwelle", "Neu"), archive)["funkwelle"] == "Neu"
    assert (
        folders(archive, Shelved("Funkwelle", "A"), Shelved("Funkwelle", "B"), Shelved("Funkwelle", "A"))["funkwelle"]
        == "A"
    )
    assert folders(archive, Merged("funkwelle", "Welle"))["welle"] == "Alt"
    assert folders(archive, Shelved("Funkwelle", "")) == folders(archive, Forgotten("funkwelle")) == {}


def test_a_name_that_the_page_prints_in_parts_is_learned_whole():
    longer = kept("Dr. Fuchs und Dr. Eich.pdf", "Praxis Dr. Fuchs", other="Praxis Dr. Fuchs und Dr. Eich")
    assert list(taught(longer)) == ["Dr. Fuchs und Dr. Eich"]
    assert list(taught(kept("Apotheke_Möllwitz.pdf", "Möllwitz", other="Apotheke"))) == ["Apotheke Möllwitz"]
    assert list(taught(kept("Töpferei Möllwitz.pdf", "Möllwitz", other="Töpferei"))) == ["Töpferei Möllwitz"]
    assert list(taught(kept("Anna Möllwitz.pdf", "Möllwitz", other="Anna"))) == ["Möllwitz"]
    assert list(taught(kept("Rechnung_Möllwitz.pdf", "Möllwitz", other="Rechnung"))) == ["Möllwitz"]


def test_a_files_name_settles_more_doubt_about_the_sender_than_its_folder_does():
    assert list(taught(kept("Funkwelle.pdf", "Druckerei Holm", chance=0.85, other=NET))) == ["Funkwelle"]
    assert taught(kept("Funkwelle/scan.pdf", "Druckerei Holm", chance=0.85, other=NET)) == {}


def test_the_figures_in_a_senders_name_are_no_time():
    assert taught(kept("TSV Holm 1970/2021/scan.pdf", "TSV Holm 1970")) == {"TSV Holm 1970": "TSV Holm 1970/{year}"}
    assert taught(kept("2021/7&7/scan.pdf", "7&7")) == {"7&7": "{year}/7&7"}


@pytest.mark.parametrize(
    ("folder", "chance", "rival", "settled"),
    [
        ("2021", 0.5, ("2021-04-09", 0.05), True),
        ("2021", 0.5, ("2020-04-09", 0.4), True),
        ("2021", 0.8, ("2021-04-09", 0.1), False),
        ("2021", 0.49, ("2020-04-09", 0.01), False),
        ("2020", 0.85, ("2021-04-09", 0.01), False),
        ("A", 0.85, ("2021-04-09", 0.01), False),
        ("A", 0.9, ("2021-04-09", 0.01), True),
    ],
)
def test_the_year_in_a_path_settles_a_date_without_a_rival_in_it(folder, chance, rival, settled):
    assert (kept(f"{folder}/scan.pdf", date_chance=chance, rival=rival).date is not None) is settled


def test_the_users_own_name_chooses_among_the_dates_also_of_a_page_that_is_sure():
    file = kept("2021-04-09 Funkwelle.pdf")
    assert (file.date, file.other_date, lessons(file)[0].dates) == (dt.date(2021, 4, 9), None, (DateHabit("datum"),))


@pytest.mark.parametrize(
    ("label", "files", "chance", "taught"),
    [
        ("faellig am", 1, 0.9, False),
        ("lieferdatum", 1, 0.9, False),
        ("faellig am", 2, 0.9, True),
        ("faellig am", 1, 0.89, True),
        ("gebucht am", 1, 0.9, True),
        ("@alone", 1, 0.9, True),
    ],
)
def test_one_name_alone_does_not_teach_a_deadline_against_a_sure_date(label, files, chance, taught):
    naming = kept("a.pdf", date_chance=chance).naming
    naming = replace(naming, dates=(naming.dates[0], replace(naming.dates[1], label=label)))
    file = kept_file("Funkwelle 09.04.2021.pdf", naming, TEXT)
    assert lessons(*[file] * files)[0].dates == ((DateHabit(label),) if taught else ())


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("2020-01-05 Funkwelle", "2020-01-05"),
        ("Funkwelle 7.6.2021", "2021-06-07"),
        ("Scan_20210304", "2021-03-04"),
        ("Scan_20210306", None),
        ("200105 Funkwelle", None),
        ("2021-03-05 Funkwelle ab 01.04.2021", None),
        ("2020-11 Funkwelle", None),
        ("2020-13-45 Funkwelle", None),
        ("Funkwelle", None),
    ],
)
def test_a_name_with_another_day_than_its_page_is_noticed_unless_that_may_be_the_scans(name, other):
    file = kept(f"{name}.pdf")
    assert (file.date, file.other_date) == (dt.date(2021, 3, 5), other and dt.date.fromisoformat(other))


def test_a_shop_may_go_by_the_domain_that_it_prints():
    assert list(taught(kept("Funkix.example Bon.pdf", "Funkix", domain="funkix.example"))) == ["Funkix.example"]
    assert list(taught(kept("Funkix.bon.pdf", "Funkix", domain="funkix.example"))) == ["Funkix"]


def test_one_name_with_another_date_does_not_overrule_what_the_other_files_show():
    usual = [kept(f"Funkwelle {number}.pdf") for number in range(2)]
    odd = kept("2021-04-09 Funkwelle.pdf", date_chance=0.5)
    assert lessons(*usual, odd)[0].dates == (DateHabit("vom", frozenset({"datum"})),)


@pytest.mark.parametrize(
    ("name", "printed", "more"),
    [
        ("Alt Amtsgericht Holm (Aue) Ladung", "Amtsgericht Holm", {}),
        ("Alt Amtsgericht Holm (Aue) Ladung", "Amtsgericht Holm", {"domain": "amtsgericht-holm-aue.example"}),
        ("Alt Amtsgericht Holm (Aue) Ladung", "Amtsgericht Holm (Aue) Nord", {}),
        ("Alt Apotheke Möllwitz Ladung", "Möllwitz", {"other": "Apotheke"}),
    ],
)
def test_all_of_a_senders_name_is_left_out_of_the_title(name, printed, more):
    file = kept(f"{name}.pdf", printed, **more)
    assert (file.title, f"Alt {file.mention.spelling} Ladung") == ("Alt Ladung", name)


def test_a_title_keeps_one_separator_and_needs_a_word_of_the_page_where_the_name_lacks_the_sender():
    assert kept("Handy - Funkwelle - März.pdf").title == "Handy - März"
    assert [kept(f"{name}.pdf").title for name in ("Holm 7", "Aue 7", "Scan 7")] == ["Holm 7", None, None]


def test_a_folder_that_only_begins_with_a_generic_name_chooses_no_sender():
    assert kept("Stadtwerke und Wasser/scan.pdf", POWER, chance=0.5).printed == ""
    assert kept("2021 Stadtwerke/scan.pdf", POWER, chance=0.5).printed == POWER
    assert kept("Stadtwerke und Wasser.pdf", POWER, chance=0.5).printed == POWER
    assert kept("Stadtwerke.pdf", NET, chance=0.5, other=POWER).printed == ""


def test_a_domain_stands_only_for_the_first_name_of_a_page():
    assert kept("Funkix.pdf", "Erika Beispiel", chance=0.5, other=NET, domain="funkix.example").printed == ""


def test_a_doubtful_date_still_bears_out_the_year_of_its_folder():
    assert taught(kept("Funkwelle/2021/scan.pdf", date_chance=0.5)) == {"Funkwelle": "Funkwelle/{year}"}


def test_a_file_in_a_folder_that_names_another_sender_is_misfiled():
    others = kept("Funkwelle a.pdf"), kept("Post/Funkwelle/ZVK.pdf", COVER)
    assert taught(*others)["ZVK"] is None
    assert taught(kept("Post/Netz/ZVK.pdf", COVER), others[0])["ZVK"] == "Post/Netz"


def test_a_folder_is_shared_where_no_sender_fills_it():
    files = [kept(f"Post/{name}.pdf", sender) for name, sender in (("ZVK", COVER), ("Stadtwerke", POWER))]
    files += [kept(f"Post/Funkwelle {number}.pdf") for number in range(2)]
    assert set(taught(*files).values()) == {"Post"}


def test_the_template_takes_a_folder_only_where_it_gives_most_files_theirs():
    files = [kept("Post/Funkwelle a.pdf"), kept("Post/Funkwelle b.pdf")]
    assert taught(*files, by_template=lambda file: file is files[0]) == {"Funkwelle": "Post"}


def test_senders_that_keep_their_printed_names_cost_no_other_its_lesson():
    apart = kept("Stadtwerke 1.pdf", POWER), kept("Stadtwerke 2.pdf", "Stadtwerke Lindau")
    assert "ZVK" in taught(*apart, kept("ZVK.pdf", COVER, date="2022-01-01"))


def test_the_latest_three_names_decide_a_title_and_the_latest_spelling_breaks_a_tie():
    def titles(*names):
        files = [kept(f"Funkwelle {name}.pdf", date=f"2021-0{month}-05") for month, name in enumerate(names, 1)]
        return title_patterns(lessons(*files[::-1])[0].titles)

    assert titles("Handy", "Handy", "Mobil", "Netz") == []
    assert titles("Netz", "Handy", "Mobil", "Handy") == ["Handy"]
    assert list(taught(kept("Funkwelle.pdf", date="2022-01-01"), kept("Deutsche Funkwelle.pdf"))) == ["Funkwelle"]


def test_half_of_the_names_do_not_overrule_their_pages():
    files = kept("Funkwelle.pdf"), kept("2021-04-09 Funkwelle.pdf", date_chance=0.5)
    assert [habit.label for habit in lessons(*files)[0].dates] == ["vom"]


@pytest.mark.parametrize(
    ("name", "printed", "other"),
    [("Amtsgericht Holm (Aue)", "Amtsgericht Holm", None), ("Apotheke Möllwitz", "Möllwitz", "Apotheke")],
)
def test_a_mention_has_the_place_of_its_spelling(name, printed, other):
    assert kept(f"Alt {name} neu.pdf", printed, other=other).mention[:3] == (name, 4, 4 + len(name))


@pytest.mark.parametrize(("chance", "sure"), [(0.9, True), (0.899, False)])
def test_a_page_is_sure_from_nine_in_ten(chance, sure):
    assert bool(kept("scan.pdf", chance=chance).printed) is sure
    assert bool(kept("Funkwelle/scan.pdf", chance=chance, to=NET).printed) is sure
    assert (kept("2021-04-09.pdf", date_chance=chance).date == dt.date(2021, 3, 5)) is sure


def test_a_folder_chooses_no_other_name_than_one_that_is_clearly_printed():
    assert kept("Funkwelle/scan.pdf", "Druckerei Holm", chance=0.8, other=NET).printed == ""


def test_of_two_senders_in_a_name_the_pages_first_counts_unless_the_other_contains_it():
    assert kept("Alt ZVK Deutsche Funkwelle.pdf", COVER, chance=0.5, other=NET).printed == COVER
    assert kept("Deutsche Funkwelle ZVK.pdf", COVER, chance=0.5, other=NET).printed == COVER
    assert kept("Alter Brief Deutsche Funkwelle.pdf", "Funkwelle", chance=0.5, other=NET).printed == NET


def test_a_domain_of_several_words_stands_for_its_sender():
    assert list(taught(kept("Funkix Mobil.pdf", domain="funkix-mobil.example"))) == ["Funkix Mobil"]


def test_only_the_date_that_counts_bears_out_a_folders_year():
    assert taught(kept("Funkwelle/2020/scan.pdf", rival=("2020-04-09", 0.01))) == {"Funkwelle": "Funkwelle"}
    assert taught(kept("Funkwelle/2021/scan.pdf", date_chance=0.4)) == {"Funkwelle": "Funkwelle/{year}"}


def test_a_page_without_a_date_of_its_own_gets_only_the_one_in_the_name():
    naming = Naming(Fields(), dates=(Candidate(dt.date(2021, 4, 9), 0.95),))
    assert [kept_file(path, naming, "").date for path in ("2021-04-09.pdf", "a.pdf")] == [dt.date(2021, 4, 9), None]


def test_most_of_the_names_overrule_their_pages():
    files = [kept("Funkwelle.pdf"), *(kept(f"2021-04-09 Funkwelle {number}.pdf") for number in range(2))]
    assert [habit.label for habit in lessons(*files)[0].dates] == ["datum", "vom"]


def test_of_equally_common_habits_the_latest_comes_first():
    older, later = kept("Funkwelle.pdf", date="2020-01-01"), kept("Funkwelle.pdf")
    later = replace(later, naming=replace(later.naming, dates=(Candidate(later.date, 1, label="stand"),)))
    assert [habit.label for habit in lessons(older, later)[0].dates] == ["stand", "vom"]


def test_a_title_follows_the_date_that_the_user_chose_and_the_last_three_are_kept_in_their_order():
    names = {"02": "Alt", "05": "Handy Mai", "06": "Handy Juni", "07": "Netz"}
    files = [kept(f"2021-{at}-09 Funkwelle {name}.pdf", rival=(f"2021-{at}-09", 0.1)) for at, name in names.items()]
    titles = lessons(*files)[0].titles
    assert (title_patterns(titles), len(titles), titles[-1].patterns) == (["Handy {month}"], 3, ("|Netz",))


def test_a_file_below_another_senders_own_folder_is_misfiled_whatever_that_is_called():
    own = [kept("MK/scan.pdf", "Mechaniker Krankenkasse"), *[kept("Mechaniker.pdf", "Mechaniker Krankenkasse")] * 2]
    assert taught(*own, kept("MK/Alt/ZVK.pdf", COVER))["ZVK"] is None


def test_only_other_names_share_a_senders_folder():
    identifiers = frozenset({Identifier(IdentifierKind.OVERRULED, "druckerei"), Identifier(IdentifierKind.NAME, "net")})
    assert sender_folders([Lesson("Welle", identifiers, folder="A")]) == {"welle": "A", "net": "A"}


@pytest.mark.parametrize(
    ("name", "rival", "taught"),
    [
        ("Funkwelle", 0.049, True),
        ("Funkwelle", 0.05, False),
        ("2021-03-05 Funkwelle", 0.4, True),
        ("2021-03-01 Funkwelle", 0.01, False),
    ],
)
def test_a_date_with_a_rival_teaches_its_place_only_where_the_name_has_it(name, rival, taught):
    file = kept(f"{name}.pdf", rival=("2021-04-09", rival))
    assert (file.date, bool(lessons(file)[0].dates)) == (dt.date(2021, 3, 5), taught)


def test_a_domain_is_not_the_first_names_where_another_begins_with_it():
    file = kept("Funkix.pdf", "Jan Möllwitz", chance=0.85, other="Funkix Mobil", domain="funkix.example")
    assert file.printed == "Funkix Mobil"
