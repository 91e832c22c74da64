"""An archive in the user's own pattern, through the commands."""

from command_line import CommandLine
from paperwork import contents, letter, put


def test_an_adopted_archive_is_found_counts_for_duplicates_and_teaches(tmp_path):
    command = CommandLine(tmp_path)
    command.configure("ocr.enabled=false")
    kept = {
        "Haus/Beispielwerk/2020/2020-11-05 Beispielwerk Strom November.pdf": letter("R-1", date="05.11.2020"),
        "Haus/Beispielwerk/2021/2021-02-05 Beispielwerk Strom Februar.pdf": letter("R-2", date="05.02.2021"),
        "Haus/Beispielwerk/2021/scan0042.pdf": letter("H-1", "Holm Dachbau GmbH", body="Die Regenrinne ist dicht."),
    }
    for path, content in kept.items():
        put(command.target / path, content)

    *learned, summary = command("adopt", "--json").records
    assert learned == [
        {"sender": "Beispielwerk", "documents": 2, "folder": "Haus/Beispielwerk/{year}", "titles": ["Strom {month}"]}
    ]
    assert summary["summary"]["adopted"] == 3
    assert command("history", "regenrinne").out.count("scan0042.pdf") == 1

    put(command.source / "1.pdf", letter("R-3"))
    put(command.source / "2.pdf", letter("H-2", "Holm Dachbau GmbH"))
    put(command.source / "3.pdf", letter("R-2", date="05.02.2021"))
    assert [record["status"] for record in command("run", "--json").records[:-1]] == ["filed", "filed", "duplicate"]
    assert command("senders", "folder", "Holm Dachbau", "Dach").code == command("rename").code == 0
    assert set(contents(command.target)) - set(kept) == {
        "Haus/Beispielwerk/2026/2026-03-14 - Beispielwerk - Strom März.pdf",
        "Dach/2026-03-14 - Holm Dachbau - Rechnung H-2.pdf",
    }
    assert command("senders", "folder", "Holm Dachbau", "Haus").code == 0
    assert command("undo").out == "Done. No file had to change.\n"
    assert "5 PDFs: 5 known already" in command("adopt").out
    assert command("undo", "1").code == 0
    assert kept.items() <= contents(command.target).items()
