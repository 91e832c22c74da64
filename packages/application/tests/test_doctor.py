import pytest
from fake_disk import ROOT
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office, name
from fake_reader import mail, pdf, xml

from umbenenner_application.doctor import Finding, Level
from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.runs.contract import RunRequest


def examine(office, probes=(), **options):
    office.mishaps.steps.clear()
    findings = list(office.app.doctor(probes).execute(**options))
    assert not any(writes for _step, writes in office.mishaps.steps)
    return findings


def hint(check, *lines):
    return Finding(check, Level.HINT, "\n".join(map(str, lines)))


@pytest.mark.parametrize(("count", "agree"), [(1, "1 filed PDF agrees"), (2, "2 filed PDFs agree")])
def test_a_healthy_office_has_only_good_findings(office, count, agree):
    for title in "AB"[:count]:
        office.file(pdf(title), f"{title}.pdf")
    office.file(pdf("A"), "twin.pdf")
    assert examine(office, [("database", lambda: "Sound.")], verify=True) == [
        Finding("folders", Level.OK, f"The folders are usable: {INBOX} → {TARGET}"),
        Finding("database", Level.OK, "Sound."),
        Finding("history", Level.OK, f"{agree} with the history."),
    ]


def test_a_failing_probe_is_a_problem_with_its_error_and_the_rest_goes_on(office):
    error = Unavailable("No key.")

    def probe():
        raise error

    findings = examine(office, [("provider", probe)])
    assert (findings[1], findings[2].check) == (Finding("provider", Level.PROBLEM, "No key.", error), "history")


def test_no_folders_are_a_hint_and_one_of_two_is_a_problem():
    unset = Office(source_folder=None, target_folder=None)
    assert examine(unset)[0] == hint("folders", "The folders are not chosen yet. Set source.folder and target.folder.")
    assert examine(unset, request=RunRequest(INBOX, ROOT / "new"))[0].level is Level.OK
    for missing in ("source_folder", "target_folder"):
        assert isinstance(examine(Office(**{missing: None}))[0].error, UsageError)


@pytest.mark.parametrize(
    ("folder", "settings", "needed"),
    [
        (TARGET, {}, True),
        (ROOT, {"target_folder": ROOT / "new"}, True),
        (TARGET, {"filing_mode": "move"}, True),
        (INBOX, {"filing_mode": "move"}, True),
        (INBOX, {}, False),
    ],
)
def test_a_read_only_folder_is_a_problem_where_a_run_would_write_to_it(folder, settings, needed):
    office = Office(**settings)
    office.disk.read_only.add(folder)
    assert examine(office)[0].message.startswith(f"The folder {folder} is read-only. Allow") is needed


def test_a_source_that_cannot_be_listed_is_a_problem(office):
    office.mishaps.refuse("names_in", INBOX)
    assert examine(office)[0].level is Level.PROBLEM


def test_a_used_target_that_is_away_is_a_problem_and_its_files_are_not_called_missing(office):
    office.file(pdf())
    office.disk.delete(TARGET)
    folders, *history = examine(office)
    assert folders.message.startswith(f"The target folder {TARGET} is not available. Is the drive connected?")
    assert history[0] == hint("history", "Target folders that could not be checked (1):", TARGET)


def test_edited_files_are_found_by_size_and_on_request_by_content(office):
    office.disk.put(office.file(pdf("A"), "a.pdf").path, b"shorter")
    office.disk.put(office.file(pdf("B"), "b.pdf").path, pdf("X"))
    assert examine(office)[1:] == [hint("history", "Changed since they were filed (1):", TARGET / name("A"))]
    assert examine(office, verify=True)[1].message.startswith("Changed since they were filed (2):")


@pytest.mark.parametrize(("count", "more"), [(10, []), (11, ["…"])])
def test_missing_files_are_counted_and_ten_are_listed(office, count, more):
    for number in range(count):
        office.scan(f"{number:02}.pdf", pdf(str(number)))
    office.run()
    for document in office.reports:
        office.disk.delete(document.path)
    listed = [document.path for document in office.reports[::-1][:10]]
    assert examine(office)[1:] == [hint("history", f"No longer where they were filed ({count}):", *listed, *more)]


@pytest.mark.parametrize(
    ("count", "wait", "have"), [(1, "document waits", "document has"), (2, "documents wait", "documents have")]
)
def test_what_needs_a_person_is_hinted_at(office, count, wait, have):
    for title in "AB"[:count]:
        office.scan(f"{title}.pdf", pdf(title, doubt=True))
        office.file(pdf(title, fault="final"), f"broken {title}.pdf")
    office.mishaps.refuse("rename", kind=Crash)
    with pytest.raises(Crash):
        office.file(pdf())
    office.restart()
    assert examine(office)[2:] == [
        hint("journal", "A run was interrupted. The next run finishes its work."),
        hint("review", f"{count} {wait} for review."),
        hint("failed", f"{count} {have} failed."),
    ]


def test_recurring_recipients_are_suggested_as_owners_unless_they_are_already():
    office = Office(owner_names=("Erika Mustermann",))
    writers = {"Probe GmbH": "ABC", "Max Beispiel": "ABCD", "ERIKA MUSTERMANN": "ABC", "Selten": "AAB"}
    for recipient, senders in writers.items():
        for number, sender in enumerate(senders):
            office.scan(f"{recipient} {number}.pdf", pdf(sender=sender, recipient=recipient, n=number))
    office.run()
    text = "Many documents are addressed to Max Beispiel; Probe GmbH. If that is you, add it to owner.names."
    assert examine(office)[-1] == hint("owner", text)


def test_a_pdf_that_cannot_be_read_is_listed_and_the_audit_goes_on(office):
    office.disk.put(office.file(pdf("A"), "a.pdf").path, b"shorter")
    office.file(pdf("B"), "b.pdf")
    office.mishaps.refuse("digest", times=1)
    assert examine(office, verify=True)[1:] == [
        hint("history", "Changed since they were filed (1):", TARGET / name("A")),
        hint("history", "Filed PDFs that cannot be read (1):", TARGET / name("B")),
    ]


def test_an_original_and_a_companion_are_checked_too(office):
    office.file(mail(pdf("A"), xml("7")), "post.eml")
    assert examine(office, verify=True)[1].level is Level.OK
    office.disk.delete(TARGET / "_Originals/post.eml")
    office.disk.put(companion := office.reports[1].companion_path, xml("8"))
    assert examine(office, verify=True)[1:] == [
        hint("history", "No longer where they were filed (1):", TARGET / "_Originals/post.eml"),
        hint("history", "Changed since they were filed (1):", companion),
    ]
    assert len(examine(office)) == 2


def test_a_pdf_that_only_wants_its_password_is_not_said_to_have_failed(office):
    locked = "1 PDF needs a password. Enter it in the app under Review, or add it to the setting pdf.passwords."
    office.file(pdf(password="x"))
    assert examine(office)[2:] == [hint("failed", locked)]
    office.file(pdf(fault="final"), "broken.pdf")
    assert examine(office)[2:] == [hint("failed", "1 document has failed.", locked)]
