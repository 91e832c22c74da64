"""What users are told when a request fails. No text of a document is quoted back, since it would reach the log."""

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.language import _
from umbenenner_application.models.blame import is_refusal
from umbenenner_application.models.endpoint import Endpoint
from umbenenner_application.models.ports import ProviderFault, Trouble
from umbenenner_application.models.records import Outcome
from umbenenner_domain.model.echo import without_echo
from umbenenner_domain.model.prompt import Prompt
from umbenenner_domain.reasons import N_, Reason

_TROUBLES = {
    Trouble.KEY: N_("{host} does not accept the API key. Check ai.api.key."),
    Trouble.WORKSPACE: N_("{host} needs the id of a workspace with this key. Check ai.workspace."),
    Trouble.FORBIDDEN: N_("{host} forbids access to the model {model}. Check what the API key may do."),
    Trouble.CREDIT: N_(
        "The account at {host} has no credit left, or has reached its spending limit. Change that there."
    ),
    Trouble.NOT_FOUND: N_("{host} does not know the model {model}, or the address. Check ai.model and ai.base.url."),
    Trouble.REDIRECT: N_("{host} redirects to another address, which is not followed. Check ai.base.url."),
    Trouble.REJECTED: N_("{host} rejects the requests for the model {model}. Try another model."),
    Trouble.BUSY: N_("{host} is overloaded or limits the rate of requests. Try again later."),
    Trouble.TIMEOUT: N_("{host} did not answer within {timeout} seconds. A slow server needs more ai.timeout.seconds."),
    Trouble.UNREACHABLE: N_("{host} cannot be reached. Check the connection, and that the server runs."),
    Trouble.OUTAGE: N_("{host} reports a fault of its own. Try again later."),
    Trouble.NOT_AN_API: N_("{host} sent a web page or other data instead of a model's answer. Check ai.base.url."),
}
_OUTCOMES = {
    Outcome.CUT_OFF: Reason("model_cut_off", N_("The model's answer was cut off.")),
    Outcome.REFUSED: Reason("model_refused", N_("The model refused to name this document.")),
    Outcome.UNUSABLE: Reason("model_unusable", N_("The model's answer holds no name.")),
}
_REJECTED = N_("The provider rejected the request for this document (HTTP {0}).")
_TOO_SLOW = N_("The model did not answer for this document within {0} seconds, though it does for others.")
_CHOKED = N_("The provider fails on this document, though it answers for others.")
_CHOKED_WITH = N_("The provider fails on this document, though it answers for others ({0}).")


def unavailable(fault: ProviderFault, endpoint: Endpoint, quote: bool = False) -> Unavailable:
    text = _(_TROUBLES[fault.trouble]).format(host=endpoint.host, model=endpoint.model, timeout=endpoint.timeout)
    note = _joined(_status(fault), fault.detail if quote else "")
    return Unavailable(f"{text} ({note})" if note else text)


def without_answer(outcome: Outcome) -> DocumentFault:
    return DocumentFault(_OUTCOMES[outcome])


def of_the_document(fault: ProviderFault, endpoint: Endpoint, prompt: Prompt) -> DocumentFault:
    words = without_echo(fault.detail, prompt.user)
    if is_refusal(fault):
        return DocumentFault(Reason("model_rejected", _REJECTED, (_joined(str(fault.status), words),)))
    if fault.trouble is Trouble.TIMEOUT:
        return DocumentFault(Reason("model_too_slow", _TOO_SLOW, (str(endpoint.timeout),)))
    note = _joined(_status(fault), words)
    return DocumentFault(Reason("model_failed", _CHOKED_WITH, (note,)) if note else Reason("model_failed", _CHOKED))


def _status(fault: ProviderFault) -> str:
    return f"HTTP {fault.status}" if fault.status else ""


def _joined(*notes: str) -> str:
    return ": ".join(filter(None, notes))
