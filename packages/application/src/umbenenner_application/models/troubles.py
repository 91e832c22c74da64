"""What users are told when a request fails. Only the sample letter's request may be quoted back to them."""

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.language import _
from umbenenner_application.models.blame import is_refusal
from umbenenner_application.models.endpoint import Endpoint
from umbenenner_application.models.ports import ProviderFault, Trouble
from umbenenner_application.models.records import Outcome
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


def unavailable(fault: ProviderFault, endpoint: Endpoint, quote: bool = False) -> Unavailable:
    text = _(_TROUBLES[fault.trouble]).format(host=endpoint.host, model=endpoint.model, timeout=endpoint.timeout)
    notes = [f"HTTP {fault.status}"] if fault.status else []
    if quote and fault.detail:
        notes.append(fault.detail)
    return Unavailable(f"{text} ({': '.join(notes)})" if notes else text)


def without_answer(outcome: Outcome) -> DocumentFault:
    return DocumentFault(_OUTCOMES[outcome])


def of_the_document(fault: ProviderFault, endpoint: Endpoint) -> DocumentFault:
    if is_refusal(fault):
        return DocumentFault(Reason("model_rejected", _REJECTED, (str(fault.status),)))
    if fault.trouble is Trouble.TIMEOUT:
        return DocumentFault(Reason("model_too_slow", _TOO_SLOW, (str(endpoint.timeout),)))
    return DocumentFault(Reason("model_failed", _CHOKED))
