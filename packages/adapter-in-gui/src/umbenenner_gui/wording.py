"""Documents, times and money as the app shows them."""

import datetime as dt
import os
import re
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from umbenenner_application.history.records import HistoryEntry, Status
from umbenenner_application.language import _, language, ngettext
from umbenenner_application.locked import shown_status
from umbenenner_application.reading.ports import NEEDS_PASSWORD
from umbenenner_application.settings.keys import KEYS, Settings, keys_of
from umbenenner_domain.fields import Engine
from umbenenner_domain.reasons import N_, Reason, Topic

_TONES = {Status.FILED: "good", Status.REVIEW: "warning", Status.FAILED: "bad", Status.WAITING: "info"}
# What to do next, for the reasons that do not say it themselves. Their own texts are stored in the history.
_ADVICE = {
    code: advice
    for advice, codes in {
        N_("Scan or download it again."): ("damaged", "reading_crashed"),
        N_("Close that program or check the permissions, and try again."): ("unreadable",),
        N_("It is filed once it is complete."): ("being_written",),
        N_("Try again, or choose another model."): ("model_cut_off", "model_refused", "model_unusable"),
        N_("Put it back into the archive, or scan it again."): ("filed_copy_missing",),
        N_("Try again, or split the PDF into smaller ones."): ("reading_too_slow", "reading_out_of_memory"),
    }.items()
    for code in codes
}
# The specification's texts name the scheduler's own keys.
_KEY = re.compile(rf"(?<!\S)({'|'.join(re.escape(key.name) for key in keys_of(Settings).values())})(?![\w=?]|\.\w)")


def plain(message: str) -> str:
    """With the form's label wherever it names a key, which only those need who edit the file."""
    return _KEY.sub(lambda match: _("“{0}”").format(_(KEYS[match[0]].label)), message)


def status_tone(entry: HistoryEntry) -> str:
    return _TONES.get(shown_status(entry), "quiet")


def new_name(entry: HistoryEntry) -> str:
    return entry.file.path.replace("/", os.sep) if entry.file else ""


def short_name(entry: HistoryEntry) -> str:
    return (entry.path or entry.source.path).stem


def inside(path: Path, folder: Path) -> str:
    return str(path.relative_to(folder) if path.is_relative_to(folder) else path)


def reasons_text(entry: HistoryEntry, separator: str = " ") -> str:
    return separator.join(map(reason_text, entry.reasons))


def reason_text(reason: Reason) -> str:
    if reason.code == NEEDS_PASSWORD:
        return _("The PDF needs a password. Enter it under Review.")
    if reason.topic is Topic.DATE:
        reason = replace(reason, values=tuple(map(_as_in_the_form, reason.values)))
    advice = _ADVICE.get(reason.code)
    return plain(reason.text(_)) + (f" {_(advice)}" if advice else "")


def _as_in_the_form(value: str) -> str:
    """A reason stores its dates in ISO form, beside words that it quotes."""
    try:
        return date_text(dt.datetime.strptime(value, "%Y-%m-%d").date())
    except ValueError:
        return value


def attention_text(to_review: int, failed: int) -> str:
    texts = {
        ngettext("{0} document waits for review.", "{0} documents wait for review.", to_review): to_review,
        ngettext("{0} document has failed.", "{0} documents have failed.", failed): failed,
    }
    return " ".join(text.format(count) for text, count in texts.items() if count)


def engine_name(engine: Engine | None) -> str:
    names = {
        Engine.EINVOICE: _("E-invoice data"),
        Engine.OFFLINE: _("Built-in rules"),
        Engine.ANTHROPIC: "Anthropic",
        Engine.OPENAI: _("OpenAI or compatible"),
        Engine.USER: _("You"),
    }
    return names[engine] if engine else ""


def date_text(date: dt.date | None) -> str:
    if date is None:
        return ""
    return f"{date:%d.%m.%Y}" if language() == "de" else date.isoformat()


def moment_text(moment: dt.datetime, now: dt.datetime | None = None) -> str:
    """With `now`, a moment of today is its time alone."""
    local = moment.astimezone()
    today = now and now.astimezone().date() == local.date()
    return f"{local:%H:%M}" if today else f"{date_text(local.date())} {local:%H:%M}"


def number_text(number: Decimal | None) -> str:
    return "" if number is None else f"{number:.2f}".replace(".", "," if language() == "de" else ".")


def count_text(count: int) -> str:
    return _grouped(f"{count:,}")


def money_text(amount: Decimal, currency: str | None) -> str:
    return f"{_grouped(f'{amount:,.2f}')} {currency or ''}".strip()


def _grouped(english: str) -> str:
    return english.translate(str.maketrans(",.", ".,")) if language() == "de" else english


def countdown_text(left: dt.timedelta) -> str:
    minutes, seconds = divmod(max(round(left.total_seconds()), 0), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes:02}:{seconds:02}"


def progress_text(done: int, total: int, elapsed: dt.timedelta) -> str:
    """The time left is given once a few documents show the pace."""
    text = _("{0} of {1}").format(done, total)
    if not 3 <= done < total or elapsed.total_seconds() < 2:
        return text
    seconds = elapsed.total_seconds() / done * (total - done)
    if seconds < 55:
        return f"{text} · " + _("about {0} seconds left").format(5 * int(seconds / 5 + 1))
    minutes = round(seconds / 60)
    return f"{text} · " + ngettext("about {0} minute left", "about {0} minutes left", minutes).format(minutes)
