"""The naming template: its syntax, and the path that it gives for a document."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.file_names.windows import MAX_NAME_BYTES, MAX_PATH, path_length, safe_name, safe_text
from umbenenner_domain.reasons import N_, Reason

PLACEHOLDERS = ("date", "sender", "title", "year", "month", "kind", "number", "amount", "concerns", "original")
MAX_TEMPLATE = 300
_SUFFIX = len(" (99999).pdf")
_LEAST_ROOM = 60  # below a very deep target, a readable name counts for more than the classic path limit
_FIELD_CAPS = (160, 120, 100, 80, 60, 50, 40, 30, 20, 10)
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class TemplateError(ValueError):
    def __init__(self, template: str, *values: str) -> None:
        self.reason = Reason("template", template, values)
        super().__init__(self.reason.text())


@dataclass(frozen=True, slots=True)
class Wording:
    """How the user's language writes kinds and amounts."""

    kinds: Mapping[Kind, str]
    decimal_mark: str


@dataclass(frozen=True, slots=True)
class Template:
    """`levels` are the folders and, last, the file's name."""

    levels: tuple[str, ...]

    @staticmethod
    def parse(text: str) -> "Template":
        if len(text) > MAX_TEMPLATE:
            raise TemplateError(N_("The template is longer than {0} characters."), str(MAX_TEMPLATE))
        text = _PLACEHOLDER.sub(_known_placeholder, text)
        levels = tuple(level.strip() for level in re.split(r"[/\\]", re.sub(r"(?i)\.pdf$", "", text)))
        if any(re.search(r"[{}]", _PLACEHOLDER.sub("", level)) for level in levels):
            raise TemplateError(N_("The template has a brace without its partner."))
        if not all(level.strip(". ") for level in levels) or re.fullmatch(r"\w:", levels[0]):
            raise TemplateError(N_("The template must stay inside the target folder and name each of its folders."))
        if not _PLACEHOLDER.search(levels[-1]):
            raise TemplateError(N_("The file name in the template needs a field, such as {0}."), "{title}")
        return Template(levels)

    def __str__(self) -> str:
        return "/".join(self.levels)

    def uses(self, placeholder: str) -> bool:
        return f"{{{placeholder}}}" in str(self)

    def name_only(self) -> "Template":
        return Template(self.levels[-1:])

    def path(self, fields: Fields, original: str, wording: Wording, folder: str = "") -> tuple[str, ...]:
        """The folders and the name, without `.pdf`, short enough to lie in `folder` with a clash number.

        `original` is the old name without its suffix. A document of which nothing is known keeps it.
        """
        known = fields.date or fields.sender or fields.title
        levels = self.levels if known else ("{original}",)
        values = _values(fields, original, wording)
        room = max(MAX_PATH - path_length(folder) - 1 - _SUFFIX, _LEAST_ROOM)
        for cap in _FIELD_CAPS:
            parts = _fill_levels(levels, {name: _cut(value, cap) for name, value in values.items()})
            if _fits(parts, room):
                return parts
        return (safe_name(parts[-1][: _LEAST_ROOM // 2]),)


def _known_placeholder(match: re.Match[str]) -> str:
    name = match[1].strip().lower()
    if name not in PLACEHOLDERS:
        allowed = ", ".join(f"{{{known}}}" for known in PLACEHOLDERS)
        raise TemplateError(N_("{0} is not a field. Allowed: {1}"), match[0], allowed)
    return f"{{{name}}}"


def _values(fields: Fields, original: str, wording: Wording) -> dict[str, str]:
    date = fields.date.isoformat() if fields.date else ""
    amount = ""
    if fields.amount is not None:
        amount = f"{fields.amount:.2f} {fields.currency or ''}".replace(".", wording.decimal_mark)
    values = {
        "date": date,
        "year": date[:4],
        "month": date[5:7],
        "sender": fields.sender,
        "title": fields.title,
        "kind": wording.kinds[fields.kind] if fields.kind else None,
        "number": fields.number,
        "amount": amount,
        "concerns": fields.concerns,
        "original": original,
    }
    return {name: safe_text(value or "") for name, value in values.items()}


def _cut(value: str, cap: int) -> str:
    """At most `cap` characters, ending with a whole word where that keeps at least half."""
    if len(value) <= cap:
        return value
    space = value.rfind(" ", cap // 2, cap + 1)
    return value[: space if space > 0 else cap].rstrip(" -,;")


def _fill_levels(levels: tuple[str, ...], values: Mapping[str, str]) -> tuple[str, ...]:
    *folders, name = (safe_name(_fill(level, values)) for level in levels)
    return (*filter(None, folders), name or safe_name(values["original"]) or "PDF")


def _fill(level: str, values: Mapping[str, str]) -> str:
    """An empty field takes its brackets and its separator: the one before it or, at the start, the one after."""
    level = re.sub(r"[(\[](\{(\w+)\})[)\]]", lambda match: match[0] if values[match[2]] else match[1], level)
    lead, *rest = _PLACEHOLDER.split(level)
    names, separators = rest[::2], rest[1::2]
    filled = [index for index, name in enumerate(names) if values[name]]
    if not filled:
        return "" if names else lead
    text = lead + values[names[filled[0]]]
    for previous, index in pairwise(filled):
        text += _closing(separators[previous], index > previous + 1) + separators[index - 1] + values[names[index]]
    return text + _closing(separators[filled[-1]], filled[-1] < len(names) - 1) + separators[-1]


def _closing(separator: str, dropped: bool) -> str:
    """The bracket that closes a filled field stays when the separator after it is dropped."""
    return separator[0] if dropped and separator.startswith((")", "]")) else ""


def _fits(parts: tuple[str, ...], room: int) -> bool:
    return path_length("/".join(parts)) <= room and all(len(p.encode()) + _SUFFIX <= MAX_NAME_BYTES for p in parts)
