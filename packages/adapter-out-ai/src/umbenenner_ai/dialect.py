"""Finds out which request options a server takes, by giving up those that it complains of."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from umbenenner_application.models.ports import ProviderFault, Trouble
from umbenenner_domain.model.prompt import Schema

Options = Mapping[str, Any]  # one that depends on the schema is a function of it

ABOUT_THE_FORMAT = r"(?<!in)format|json|schema|output_config|grammar|structured|'type' must be"


class Concession(NamedTuple):
    """Where an error matches `complaint`, `option` gives way to `instead`."""

    complaint: str
    option: str
    instead: Options


class Dialect:
    """A concession is kept only once it has helped, so one odd document changes nothing for the others."""

    def __init__(self, options: Options, concessions: Sequence[Concession]) -> None:
        self._agreed = (options, concessions)

    def send(self, schema: Schema, call: Callable[[Options], dict[str, Any]]) -> dict[str, Any]:
        options, open_to = self._agreed
        conceded = False
        while True:
            try:
                body = call({name: value(schema) if callable(value) else value for name, value in options.items()})
            except ProviderFault as fault:
                concession = _concession_for(fault, open_to)
                if concession is None:
                    raise
                options = {name: value for name, value in options.items() if name != concession.option}
                options.update(concession.instead)
                open_to, conceded = [other for other in open_to if other is not concession], True
            else:
                if conceded:
                    self._agreed = (options, open_to)
                return body


def _concession_for(fault: ProviderFault, concessions: Sequence[Concession]) -> Concession | None:
    if fault.trouble not in (Trouble.REJECTED, Trouble.OUTAGE):
        return None
    return next((each for each in concessions if re.search(each.complaint, fault.detail, re.IGNORECASE)), None)
