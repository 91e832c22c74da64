"""A change and a teaching as JSON, and back. Paths in the target are relative, so they survive its move."""

from functools import partial
from pathlib import Path
from typing import Any

from umbenenner_application.filing.changes import Action, Change, Move, Remove, Step, Write
from umbenenner_application.history.records import AttemptResult, Document, FiledFile, FileStamp, Source
from umbenenner_db import rows
from umbenenner_db.rows import Row, maybe
from umbenenner_domain.learning.teachings import Adopted, Corrected, Forgotten, Merged, Shelved, Teaching
from umbenenner_domain.senders.knowledge import DateHabit, GivenTitle, Lesson


def plan_json(change: Change) -> dict[str, Any]:
    """`sources` has every source that is mentioned, and `stored` the numbers of those that the change stores."""
    documents = (*change.documents, *filter(None, [change.before]))
    sources = {source.id: source for source in (*(document.source for document in documents), *change.sources)}
    target = change.target
    return {
        "steps": [_step_json(step, target) for step in change.steps] if target else [],
        "sources": [_source_json(source) for source in sources.values()],
        "stored": [source.id for source in change.sources],
        "documents": [_document_json(document) for document in change.documents],
        "before": maybe(_document_json, change.before),
        "attempt": change.attempt,
        "reverts": change.reverts,
    }


def change_from(row: Row) -> Change:
    plan, target = row["plan"], rows.folder(row["target"] or "")
    sources = {data["id"]: _source_from(data, target) for data in plan["sources"]}
    return Change(
        action=Action(row["action"]),
        steps=tuple(_step_from(step, target) for step in plan["steps"]),
        sources=tuple(sources[number] for number in plan["stored"]),
        documents=tuple(_document_from(document, sources) for document in plan["documents"]),
        before=plan["before"] and _document_from(plan["before"], sources),
        attempt=maybe(AttemptResult, plan["attempt"]),
        studied=target if row["target"] and not sources else None,
        reverts=plan["reverts"],
        id=row["id"],
        run_id=row["run_id"],
    )


def _path_json(path: Path, target: Path) -> str:
    parts, start = path.parts, target.parts
    return "/".join(parts[len(start) :]) if parts[: len(start)] == start else str(path)


def _source_json(source: Source) -> dict[str, Any]:
    return rows.source_row(source) | {
        "inbox": source.inbox and _path_json(source.inbox, source.target),
        "path": _path_json(source.path, source.target),
        "original": maybe(rows.file_row, source.original),
    }


def _source_from(data: Row, target: Path) -> Source:
    places = {key: maybe(target.joinpath, data[key]) for key in ("inbox", "path")}
    return rows.source_from({**data, **places}, target, _file_from(data, "original"))


def _document_json(document: Document) -> dict[str, Any]:
    return rows.document_row(document) | {
        "file": maybe(rows.file_row, document.file),
        "companion": maybe(rows.file_row, document.companion),
    }


def _document_from(data: Row, sources: dict[int, Source]) -> Document:
    return rows.document_from(data, sources[data["source_id"]], _file_from(data, "file"), _file_from(data, "companion"))


def _file_from(data: Row, key: str) -> FiledFile | None:
    return FiledFile(**data[key]) if data.get(key) else None


def _step_json(step: Step, target: Path) -> list[Any]:
    text = partial(_path_json, target=target)
    match step:
        case Write():
            return [
                "write",
                text(step.path),
                step.sha256,
                step.like._replace(path=text(Path(step.like.path))),
                step.over,
                step.temporary and step.temporary.name,
                step.made_from,
            ]
        case Move():
            return ["move", text(step.path), text(step.origin)]
        case Remove():
            return ["remove", text(step.path), text(step.keeper), step.sha256, step.recycle, step.made_from]


def _step_from(data: list[Any], target: Path) -> Step:
    kind, path, rest = data[0], target / data[1], data[2:]
    if kind == "write":
        sha256, like, over, temporary, *more = rest  # a migrated step has no more
        return Write(
            path,
            sha256,
            FileStamp(str(target / like[0]), *like[1:]),
            over=over,
            temporary=maybe(path.with_name, temporary),
            made_from=next(iter(more), None),
        )
    return Move(path, target / rest[0]) if kind == "move" else Remove(path, target / rest[0], *rest[1:])


def teaching_json(teaching: Teaching) -> list[Any]:
    match teaching:
        case Corrected(document_id, lesson):
            return ["corrected", document_id, maybe(_lesson_json, lesson)]
        case Merged(key, name):
            return ["merged", key, name]
        case Forgotten(key):
            return ["forgotten", key]
        case Shelved(sender, folder):
            return ["shelved", sender, folder]
        case Adopted(lessons):
            return ["adopted", *map(_lesson_json, lessons)]


def teaching_from(data: list[Any]) -> Teaching:
    kind, *rest = data
    if kind == "corrected":
        document_id, lesson = rest
        return Corrected(document_id, maybe(_lesson_from, lesson))
    if kind == "adopted":
        return Adopted(tuple(map(_lesson_from, rest)))
    return Merged(*rest) if kind == "merged" else Shelved(*rest) if kind == "shelved" else Forgotten(*rest)


def _lesson_json(lesson: Lesson) -> list[Any]:
    dates = [[label, None if beside is None else sorted(beside)] for label, beside in lesson.dates]
    return [lesson.sender, sorted(lesson.identifiers), dates, lesson.folder, lesson.titles]


def _lesson_from(data: list[Any]) -> Lesson:
    sender, identifiers, dates, *more = data  # a migrated lesson has no more, and at most one label for its dates
    dates = [[dates, None]] if isinstance(dates, str) else dates or ()
    habits = tuple(DateHabit(label, maybe(frozenset, beside)) for label, beside in dates)
    folder, titles = more or (None, ())
    given = tuple(GivenTitle(form, tuple(patterns)) for form, patterns in titles)
    return Lesson(sender, rows.identifiers_from(identifiers), habits, folder, given)
