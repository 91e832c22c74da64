import threading

import pytest
from fake_disk import ROOT
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office, Watcher, name
from fake_reader import done, mail, pdf

from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.history.records import Query, Status
from umbenenner_application.runs.contract import RunRequest
from umbenenner_application.runs.route import folders_of
from umbenenner_application.settings.checking import check
from umbenenner_application.settings.keys import Settings
from umbenenner_application.settings.ports import Entry
from umbenenner_application.settings.starter import starter_text
from umbenenner_domain.file_names.template import Template

HOME, HOME_TARGET = ROOT / "home", ROOT / "nas" / "home"


def offices(**own):
    own = {"source_folder": HOME, "target_folder": HOME_TARGET} | own
    office = Office(further_inboxes={"home": own})
    for folder in (own["source_folder"], own["target_folder"]):
        office.disk.mkdir(folder)
    office.scan("a.pdf", pdf("Firma"))
    office.disk.put(own["source_folder"] / "b.pdf", pdf("Privat"))
    return office


class Model:
    def __init__(self):
        self.asked = []

    def begin(self, knowledge, unattended):
        return self

    def improve(self, sha256, examination):
        self.asked.append(examination.naming.fields.title)
        return done(examination.naming)

    def close(self):
        pass


def checked(*lines):
    entries = [Entry(*line.split("="), number) for number, line in enumerate(lines, 1)]
    return check(Settings, entries, ROOT / "settings.properties")


def test_what_an_inbox_does_not_set_comes_from_the_main_one():
    settings, problems = checked(
        "source.folder=in", "target.folder=out", "filing.mode=move", "ai.provider=openai", "owner.names=Firma",
        "inbox.büro-2.source.folder=in2", "inbox.büro-2.owner.names=Erika", "inbox.büro-2.ai.provider=offline",
        "inbox.büro-2.filing.mode=", "inbox.leer.source.folder=",
    )  # fmt: skip
    main, other = settings.inboxes
    assert (problems, main.owner_names, main.ai_provider) == ([], ("Firma",), "openai")
    assert (other.inbox_name, other.source_folder, other.target_folder) == ("büro-2", ROOT / "in2", ROOT / "out")
    assert (other.filing_mode, other.owner_names, other.ai_provider) == ("move", ("Erika",), "offline")


def test_the_main_inbox_needs_no_folder_beside_others():
    settings, problems = checked("inbox.a.source.folder=in", "inbox.a.target.folder=out")
    assert (problems, [inbox.inbox_name for inbox in settings.inboxes]) == ([], ["a"])


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("inbox.hoem.ai.provider=offline", "Line 4, inbox.hoem.source.folder: This key is missing."),
        ("inbox.home.ai.provider=openai", "Line 4, inbox.home.ai.provider: Allowed: offline"),
        ("inbox.home.data.folder=x", "Line 4, inbox.home.data.folder: There is no such key. After inbox.NAME. may"),
        ("inbox.source.folder=x", "Line 4, inbox.source.folder: There is no such key."),
        ("inbox.b.source.folder=in", "Line 4, inbox.b.source.folder: Another inbox has this folder."),
        ("inbox.b.source.folder=home", "Line 4, inbox.b.source.folder: Another inbox has this folder."),
        ("inbox.home.source.folder=x", "Line 4, inbox.home.source.folder: Line 3 sets this key to another value."),
    ],
)
def test_a_mistake_in_an_inbox_names_its_line(line, problem):
    (found,) = checked("source.folder=in", "target.folder=out", "inbox.home.source.folder=home", line)[1]
    assert str(found).startswith(problem)


def test_an_inbox_needs_a_target_and_the_starter_file_keeps_its_keys():
    assert [problem.key for problem in checked("inbox.a.source.folder=in")[1]] == ["inbox.a.target.folder"]
    assert starter_text({"inbox.a.source.folder": "in"}).endswith("\ninbox.a.source.folder=in\n")


def test_one_run_files_each_inbox_by_its_own_rules_and_one_undo_takes_it_back():
    office = offices(template=Template.parse("{year}/{title}"), filing_mode="move", owner_names=("Erika",))
    summary = office.run()
    assert (list(office.filed()), list(office.disk.tree(HOME_TARGET))) == ([name("Firma")], ["2026/Privat.pdf"])
    assert (list(office.inbox()), office.disk.tree(HOME), summary.counts) == (["a.pdf"], {}, {Status.FILED: 2})
    assert [order.knowledge.owner_names for order in office.reader.orders] == [(), ("Erika",)]
    office.undo.execute()
    assert (office.filed(), office.disk.tree(HOME_TARGET), list(office.disk.tree(HOME))) == ({}, {}, ["b.pdf"])


@pytest.mark.parametrize("away", [INBOX, HOME, HOME_TARGET])
def test_an_inbox_that_is_away_stops_no_other(away):
    office = offices()
    office.run()
    office.scan("c.pdf", pdf("Neu"))
    office.disk.put(HOME / "d.pdf", pdf("Neu"))
    office.disk.move_folder(away, ROOT / "away")
    summary = office.tick()
    assert (summary.counts, isinstance(summary.problem, Unavailable)) == ({Status.FILED: 1}, True)
    assert str(away) in str(summary.problem)
    assert str(summary.problem).startswith("Inbox home: ") == (away != INBOX)


def test_a_run_that_can_begin_nowhere_says_each_cause_once():
    office = offices()
    office.lock.held = True
    with pytest.raises(Busy, match=r"^Another run is active[^\n]*$"):
        office.run()
    office.lock.held = False
    for folder in (INBOX, HOME):
        office.disk.move_folder(folder, folder.with_suffix(".away"))
    with pytest.raises(Unavailable, match=r"scans.*\nInbox home: .*home"):
        office.run()


def test_a_cancelled_run_begins_no_further_inbox():
    office, cancel = offices(), threading.Event()
    summary = office.runs.execute(RunRequest(), Watcher(cancel.set), cancel)
    assert (summary.cancelled, office.disk.tree(HOME_TARGET)) == (True, {})


def test_rename_and_correct_use_the_template_of_each_documents_inbox():
    office = offices(target_folder=TARGET)
    office.run()
    own = {"source_folder": HOME, "template": Template.parse("Privat/{title}")}
    office.restart(template="Firma/{title}", further_inboxes={"home": own})
    office.rename.execute()
    office.correct(office.entries()[1], title="Arzt")
    assert sorted(office.filed()) == ["Firma/Firma.pdf", "Privat/Arzt.pdf"]


def test_rename_goes_on_beside_a_target_that_is_away():
    office = offices()
    office.run()
    office.restart(template="{title}")
    office.disk.move_folder(TARGET, ROOT / "away")
    assert isinstance(office.rename.execute().problem, Unavailable)
    assert list(office.disk.tree(HOME_TARGET)) == ["Privat.pdf"]


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"source": HOME, "target": TARGET},
        {"source": HOME / "alt", "target": TARGET},
        {"source": ROOT, "target": ROOT / "elsewhere"},
        {"source": HOME_TARGET, "target": ROOT / "elsewhere"},
        {"files": (HOME / "b.pdf", INBOX / "a.pdf", HOME_TARGET / "old.pdf")},
    ],
)
def test_nothing_of_an_offline_inbox_reaches_the_model_however_it_is_run(request_):
    office = offices(ai_provider="offline")
    office.disk.mkdir(HOME / "alt")
    for path in (HOME / "alt" / "c.pdf", HOME_TARGET / "old.pdf"):
        office.disk.put(path, pdf("Privat", number=path.name))
    office.namer = model = Model()
    office.restart(ai_provider="openai", recursive=True)
    assert office.run(**request_).counts
    assert set(model.asked) == (set() if request_.get("source", ROOT) != ROOT else {"Firma"})


def test_an_estimate_counts_every_inbox_and_reads_for_the_model_only_those_that_use_it():
    office = offices(ai_provider="offline")
    office.restart(ai_provider="openai")
    with office.runs.survey(RunRequest()) as survey:
        assert (survey.due, [read.naming.fields.title for _sha256, read in survey.examined]) == (2, ["Firma"])


def test_naming_a_shared_target_again_leaves_the_documents_of_another_inbox_alone():
    office = offices(target_folder=TARGET, ai_provider="offline", template=Template.parse("{title}"))
    office.namer = model = Model()
    office.restart(ai_provider="openai", source_folder=TARGET, filing_mode="move")
    office.run()
    office.run(again=True)
    assert (model.asked, list(office.filed())) == ([], ["Privat.pdf"])


def test_an_inbox_inside_another_is_left_to_its_own_rules():
    office = offices(source_folder=INBOX / "home")
    office.restart(recursive=True)
    office.run()
    assert (list(office.filed()), list(office.disk.tree(HOME_TARGET))) == ([name("Firma")], [name("Privat")])


def test_duplicates_and_learned_folders_stay_within_their_target():
    office = offices()
    office.disk.mkdir(HOME_TARGET / "Muster")
    office.disk.put(HOME_TARGET / "Muster" / "alt.pdf", pdf("Firma"))
    office.app.adopt.execute(HOME_TARGET)
    office.run()
    assert list(office.filed()) == [name("Firma")]
    assert f"Muster/{name('Privat')}" in office.disk.tree(HOME_TARGET)


def test_moving_files_into_a_new_inboxes_target_does_not_move_the_main_target():
    office = Office()
    document = office.file(pdf())
    for folder in (HOME, HOME_TARGET):
        office.disk.mkdir(folder)
    office.disk.move(document.path, HOME_TARGET / "privat.pdf")
    office.restart(further_inboxes={"home": {"source_folder": HOME, "target_folder": HOME_TARGET}})
    office.run()
    assert office.stored(document).source.target == TARGET


def test_each_source_is_removed_by_the_mode_of_its_own_inbox():
    office = offices(target_folder=TARGET, filing_mode="move")
    office.disk.put(HOME / "fresh.pdf", pdf("Frisch"), age=5)
    assert office.run().sources_left == office.app.source_removal.left() == 1
    own = {"source_folder": HOME, "filing_mode": "copy"}
    office.restart(filing_mode="move", further_inboxes={"home": own})
    office.tick()
    assert list(office.disk.tree(HOME)) == ["fresh.pdf"]
    office.restart(filing_mode="copy", further_inboxes={"home": own | {"filing_mode": "move"}})
    office.app.source_removal.execute()
    assert office.disk.tree(HOME) == {}


def test_another_computer_in_one_target_keeps_no_source_of_another_inbox_from_being_removed():
    office = offices(filing_mode="move")
    office.restart(filing_mode="move")
    for inbox in (INBOX, HOME):
        office.disk.put(inbox / "fresh.pdf", pdf(f"Frisch {inbox.name}"), age=5)
    office.run()
    office.scan("post.eml", mail(pdf("Brief"), pdf("AGB")))
    office.mishaps.refuse("rename", TARGET / name("AGB"), kind=Crash)
    with pytest.raises(Crash):
        office.run()
    office.restart()
    office.disk.lock(TARGET / ".pdf-umbenenner.lock")
    office.clock.advance(60)
    with pytest.raises(Busy):
        office.app.source_removal.execute()
    assert (sorted(office.disk.tree(INBOX)), office.disk.tree(HOME)) == (["fresh.pdf", "post.eml"], {})


def test_the_history_of_an_inbox_is_its_target_or_where_that_is_shared_what_came_from_it():
    apart, shared = offices().app.history, offices(target_folder=TARGET).app.history
    assert [apart.of_inbox(Query(), it) for it in ("MAIN", "home")] == [Query(target=TARGET), Query(target=HOME_TARGET)]
    assert [shared.of_inbox(Query(), it) for it in ("main", "Home")] == [Query(inbox=INBOX), Query(inbox=HOME)]
    with pytest.raises(UsageError, match=r"^There is no inbox work\. These are set up: main, home$"):
        apart.of_inbox(Query(), "work")


def test_the_folders_to_watch_are_those_that_were_given_or_those_of_each_inbox():
    def watched(**request):
        return [folders for _settings, *folders in folders_of(offices().settings, RunRequest(**request))]

    assert watched() == [[INBOX, TARGET], [HOME, HOME_TARGET]]
    assert watched(source=ROOT / "usb") == [[ROOT / "usb", TARGET]]


def test_a_file_from_elsewhere_goes_by_the_rules_of_the_inbox_whose_target_it_is_sent_to():
    office = offices(template=Template.parse("{title}"))
    file = office.disk.put(ROOT / "usb" / "c.pdf", pdf("Stick"))
    office.run(files=(file,), target=HOME_TARGET)
    office.run(files=(file,))
    assert (list(office.disk.tree(HOME_TARGET)), list(office.filed())) == (["Stick.pdf"], [name("Stick")])
