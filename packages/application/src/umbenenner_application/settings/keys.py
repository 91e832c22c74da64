"""Every setting, declared once. Checking, `init`, the form and the reference page follow from here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

from umbenenner_application.language import _
from umbenenner_application.settings import value_types as types
from umbenenner_domain.concerns import Client
from umbenenner_domain.file_names.template import Template
from umbenenner_domain.reasons import N_
from umbenenner_domain.sources.formats import SourceType
from umbenenner_domain.stacks.modes import Mode

FOLDERS = N_("Folders")
NAMES = N_("Names")
READING = N_("Reading")
MODEL = N_("Language model")
SCHEDULER = N_("Scheduler")
PROGRAM = N_("Program")


@dataclass(frozen=True)
class Key:
    """`group`, `label` and `help` are translated where they are shown. `default` is as a user would type it.

    A `structural` key takes effect only after a restart.
    """

    name: str
    type: types.ValueType
    default: str
    group: str
    label: str
    help: str
    secret: bool
    structural: bool

    def explanation(self) -> str:
        """The help, translated, with the range of a whole number."""
        return f"{_(self.help)} {self.type.range()}" if isinstance(self.type, types.Whole) else _(self.help)


def _key(
    name: str,
    kind: types.ValueType,
    default: str,
    group: str,
    label: str,
    help: str,
    secret: bool = False,
    structural: bool = False,
) -> Any:
    empty = () if isinstance(kind, types.Several | types.Passwords | types.Clients) else None
    return field(
        default=kind.parse(default, Path()) if default else empty,
        repr=not secret,
        metadata={"key": Key(name, kind, default, group, label, help, secret, structural)},
    )


# fmt: off
@dataclass(frozen=True)
class Settings:
    source_folder: Path | None = _key(
        "source.folder", types.Folder(), "", FOLDERS, N_("Inbox"),
        N_("The folder that new PDFs arrive in."), structural=True)
    target_folder: Path | None = _key(
        "target.folder", types.Folder(), "", FOLDERS, N_("Archive"),
        N_("The folder that named PDFs are filed in. To rename in place, choose the inbox itself, and moving."))
    recursive: bool = _key(
        "source.recursive", types.Flag(), "false", FOLDERS, N_("Include subfolders"),
        N_("Also take PDFs from the subfolders of the inbox."))
    source_types: frozenset[SourceType] = _key(
        "source.types", types.SourceTypes(), "pdf; image; xml; mail", FOLDERS, N_("File types"),
        N_("What is taken, separated by semicolons: pdf, image (photos and scans), xml (e-invoices), mail."))
    filing_mode: str = _key(
        "filing.mode", types.Choice(("copy", "move")), "copy", FOLDERS, N_("Copy or move"),
        N_("With copy the original stays in the inbox. With move it is removed once its copy is verified."))
    review_folder: str | None = _key(
        "review.folder", types.FolderName(), "", FOLDERS, N_("Review folder"),
        N_("The folder inside the archive for doubtful documents. Empty: _Prüfen in German, _Review in English."))
    template: Template = _key(
        "naming.template", types.NameTemplate(), "{date} - {sender} - {title}", NAMES, N_("Template"),
        N_("A slash makes folders. Fields: {date}, {sender}, {title}, {year}, {month}, {kind}, {number}, {amount}, "
           "{concerns}, {direction}, {original}. Their German names work too: {datum}, {absender}, {titel}, {jahr}, "
           "{monat}, {art}, {nummer}, {betrag}, {betrifft}, {richtung}."))
    owner_names: tuple[str, ...] = _key(
        "owner.names", types.Several(), "", NAMES, N_("Your names"),
        N_("Your own names, separated by semicolons. They are never taken for the sender."))
    owner_ids: tuple[str, ...] = _key(
        "owner.ids", types.Several(), "", NAMES, N_("Your IBANs and VAT ids"),
        N_("Your own IBANs and VAT ids, separated by semicolons. They never identify a sender."))
    clients: tuple[Client, ...] = _key(
        "concerns.clients", types.Clients(), "", NAMES, N_("Clients or family members"),
        N_("Whom documents may concern, for {concerns}, each with the names and numbers that show it. Example: "
           "Muster: Erika Muster | 12/345/67890; Beispiel: Beispiel GmbH"))
    nobody: str | None = _key(
        "concerns.nobody", types.FolderName(), "", NAMES, N_("Folder for all others"),
        N_("It stands for {concerns} where a document names none of your clients. Empty: that document goes to "
           "review."))
    passwords: tuple[str, ...] = _key(
        "pdf.passwords", types.Passwords(), "", READING, N_("PDF passwords"),
        N_("Passwords of protected PDFs, separated by semicolons. They are tried in turn. A password may hold up "
           "to three semicolons itself, and is written as it is."), secret=True)
    ocr: bool = _key(
        "ocr.enabled", types.Flag(), "true", READING, N_("Read scans (OCR)"),
        N_("Recognise the text of scans and logos, on this computer."))
    stacks_mode: str = _key(
        "stacks.mode", types.Choice(tuple(mode.value for mode in Mode)), "split", READING, N_("Stacks"),
        N_("What happens to a scan of several documents. With split it is cut where that is sure, with review only "
           "at separator sheets or after you have confirmed it, and with off never."))
    searchable_scans: bool = _key(
        "scans.searchable", types.Flag(), "false", READING, N_("Make scans searchable"),
        N_("Add the recognised text to filed scans, invisibly, so that any viewer can search and select it."))
    ai_provider: str = _key(
        "ai.provider", types.Choice(("offline", "anthropic", "openai")), "offline", MODEL, N_("Provider"),
        N_("With offline nothing leaves this computer. openai also stands for any compatible server."),
        structural=True)
    ai_base_url: str | None = _key(
        "ai.base.url", types.Url(), "", MODEL, N_("Server address"),
        N_("Empty: the provider's own address."), structural=True)
    ai_api_key: str | None = _key(
        "ai.api.key", types.Text(), "", MODEL, N_("API key"),
        N_("Empty: the provider's environment variable, for its own address only. A local server needs no key."),
        secret=True, structural=True)
    ai_workspace: str | None = _key(
        "ai.workspace", types.Text(), "", MODEL, N_("Workspace"),
        N_("Only for an Anthropic key that spans several workspaces: the id of the one to use, wrkspc_…."))
    ai_model: str | None = _key(
        "ai.model", types.Text(), "", MODEL, N_("Model"),
        N_("Empty: the provider's cheapest current model."))
    ai_mode: str = _key(
        "ai.mode", types.Choice(("always", "when-unsure")), "always", MODEL, N_("Ask the model"),
        N_("With when-unsure only documents that would go to review are sent."))
    ai_instructions: str | None = _key(
        "ai.instructions", types.Text(), "", MODEL, N_("Further instructions"),
        N_("Your own wishes for the titles. They are sent with each request."))
    ai_title_language: str | None = _key(
        "ai.title.language", types.Text(), "", MODEL, N_("Language of titles"),
        N_("For example German. Empty: the language of each document."))
    ai_concurrency: int = _key(
        "ai.concurrency", types.Whole(1, 64), "32", MODEL, N_("Parallel requests"),
        N_("How many requests are under way at once, at most."))
    ai_timeout_seconds: int = _key(
        "ai.timeout.seconds", types.Whole(1, 3600), "60", MODEL, N_("Timeout (seconds)"),
        N_("How long to wait for one answer."))
    ai_budget_monthly: Decimal = _key(
        "ai.budget.monthly", types.Amount(), "10", MODEL, N_("Monthly budget (EUR)"),
        N_("Requests stop before this amount is passed. With 0, nothing is sent that could cost money."))
    ai_eur_per_usd: Decimal = _key(
        "ai.eur.per.usd", types.Amount(), "0.90", MODEL, N_("Euros per US dollar"),
        N_("Providers list their prices in US dollars. Costs are shown in euros at this rate."))
    ai_price_input: Decimal | None = _key(
        "ai.price.input", types.Amount(), "", MODEL, N_("Input price (EUR)"),
        N_("The price of a million input tokens. Empty: the list price, where it is known."))
    ai_price_output: Decimal | None = _key(
        "ai.price.output", types.Amount(), "", MODEL, N_("Output price (EUR)"),
        N_("The price of a million output tokens. Empty: the list price, where it is known."))
    data_folder: Path | None = _key(
        "data.folder", types.Folder(), "", PROGRAM, N_("Data folder"),
        N_("Holds the history and the logs, and must be on a local disk. Empty: your user's data folder."),
        structural=True)
    language: str = _key(
        "ui.language", types.Choice(("auto", "de", "en")), "auto", PROGRAM, N_("Language"),
        N_("With auto it is German, unless the system names another language."))
    shutdown_timeout_seconds: int = _key(
        "shutdown.timeout.seconds", types.Whole(1, 600), "45", PROGRAM, N_("Time to shut down (seconds)"),
        N_("After this time the program ends, even if a step still hangs."))
    log_level: str = _key(
        "log.level", types.Choice(("DEBUG", "INFO", "WARNING", "ERROR")), "INFO", PROGRAM, N_("Log level"),
        N_("How much the log files record."))
    # No keys of their own: what `inbox.NAME.KEY` sets, by name and attribute, and whose settings these are.
    further_inboxes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, hash=False)
    inbox_name: str = ""

    @cached_property
    def inboxes(self) -> tuple["Settings", ...]:
        """The settings of each inbox, the main one first. Beside further ones, that counts only if it has a folder."""
        further = [replace(self, further_inboxes={}, inbox_name=n, **own) for n, own in self.further_inboxes.items()]
        return tuple(further) if further and self.source_folder is None else (self, *further)


@dataclass(frozen=True)
class SchedulerSettings:
    """Apart from the rest, so that a mistake here stops nothing but the desktop app's scheduler."""

    enabled: bool = _key(
        "scheduler.enabled", types.Flag(), "false", SCHEDULER, N_("Start automatically"),
        N_("Start the scheduler together with the desktop app."))
    interval_seconds: int = _key(
        "scheduler.interval.seconds", types.Whole(30, 86400), "180", SCHEDULER, N_("Interval (seconds)"),
        N_("The pause between the end of one run and the start of the next."))
    at_once: bool = _key(
        "scheduler.at.once", types.Flag(), "false", SCHEDULER, N_("Pick up new files at once"),
        N_("A new file in the inbox ends the pause. Some network drives do not report one; then the interval holds."))
# fmt: on


def keys_of(section: type[Settings | SchedulerSettings]) -> dict[str, Key]:
    """The section's keys by the name of their attribute."""
    return {attribute.name: attribute.metadata["key"] for attribute in fields(section) if attribute.metadata}


KEYS = {key.name: key for section in (Settings, SchedulerSettings) for key in keys_of(section).values()}

_OF_AN_INBOX = ("source.", "target.folder", "filing.mode", "naming.template", "owner.", "stacks.mode")
# What follows `inbox.NAME.`. An inbox can do without the provider, but cannot have one of its own.
INBOX_KEYS = {name: key for name, key in KEYS.items() if name.startswith(_OF_AN_INBOX)} | {
    "ai.provider": replace(KEYS["ai.provider"], type=types.Choice(("offline",)), structural=False)
}
_INBOX_KEY = re.compile(r"inbox\.([\w-]+)\.(.*)")


def split_key(name: str) -> tuple[str, str]:
    """The inbox's name, which is empty for the main one, and the rest."""
    match = _INBOX_KEY.fullmatch(name)
    return (match[1], match[2]) if match else ("", name)


def key_named(name: str) -> Key | None:
    """Also that of a further inbox."""
    inbox, rest = split_key(name)
    return (INBOX_KEYS if inbox else KEYS).get(rest)
