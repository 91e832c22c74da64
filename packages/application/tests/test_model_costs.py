from decimal import Decimal

import pytest
from fake_reader import pdf
from model_fakes import COST, Model, settings_with

from umbenenner_application.errors import Unavailable
from umbenenner_application.language import use_language
from umbenenner_application.models.estimate import EstimateUseCase
from umbenenner_application.models.records import Estimate, Tokens, Usage
from umbenenner_application.models.tariff import Tariff, euros, likely_input, most_tokens
from umbenenner_application.runs.contract import RunRequest
from umbenenner_domain.model.prompt import Prompt, prompt_for

TEXT = "Muster schreibt am 14.03.2026 über das Dach des Hauses und seine Kosten"


class Prices:
    def dollars(self, model, tokens):
        return sum(map(int.__mul__, tokens, (2, 10, 1, 3))) / Decimal(10**6) if model == "listed" else None


@pytest.mark.parametrize(
    ("own_input", "own_output", "listed", "unlisted"),
    [(None, None, 17, None), (5, None, 50, None), (None, 7, 21, None), (5, 7, 54, 54), (0, 0, 0, 0)],
)
def test_own_prices_outrank_the_list_which_is_converted_to_euros(own_input, own_output, listed, unlisted):
    settings = settings_with(ai_price_input=own_input, ai_price_output=own_output, ai_eur_per_usd=Decimal("0.5"))
    tokens = Tokens(*(count * 10**6 for count in (2, 2, 4, 2)))
    assert [Tariff(settings, Prices()).cost(model, tokens) for model in ("listed", "other")] == [listed, unlisted]


def test_tokens_are_guessed_and_bounded_from_the_bytes():
    prompt = Prompt("ä" * 10, "x" * 11)
    assert (likely_input(prompt), most_tokens(prompt)) == (210, Tokens(231, 3000))


def test_small_amounts_are_not_shown_as_nothing():
    amounts = [None, *map(Decimal, ("0", "0.00001", "0.0034", "0.01", "12.5"))]
    assert list(map(euros, amounts)) == ["unknown", "0.00 €", "0.0001 €", "0.0034 €", "0.01 €", "12.50 €"]
    use_language("de")
    assert euros(Decimal("12.5")) == "12,50 €"


def test_requests_in_flight_count_at_their_most_and_finished_ones_at_their_cost():
    model = Model()
    model.client.request("a", model.client.sample)
    budget = model.client.budget()
    assert [budget.reserve(most) for most in (5, Decimal("4.9"), COST, None, 0)] == [5, Decimal("4.9"), None, 0, 0]
    budget.settle(5, 2)
    budget.settle(Decimal("4.9"), None)
    assert (budget.left(), budget.reserve(1), budget.reserve(6), budget.reserve(5)) == (Decimal("7.9"), 2, None, 5)
    budget.settle(7, 9)
    assert (budget.left(), budget.reserve(None)) == (0, 0)
    assert str(budget.used_up()) == (
        "The monthly budget of 10.00 € allows no further request: 11.10 € is spent. "
        "Raise ai.budget.monthly, or the documents wait until next month."
    )
    model.clock.sleep(31 * 86400)
    assert budget.left() == 10


def estimate(office, client, request):
    return EstimateUseCase(client, office.runs.survey, lambda: ["Muster"], Decimal(10)).execute(request)


def test_an_estimate_counts_what_would_be_sent_and_sends_nothing(office):
    model = Model(ai_mode="when-unsure")
    stored = office.file(pdf("stored", text=TEXT, doubt=True), dry_run=False)
    model.client.request(stored.source.sha256, model.client.sample)
    for number, more in enumerate([{"doubt": True}, {"doubt": True}, {}, {"fault": "final"}]):
        office.scan(f"{number}.pdf", pdf(str(number), text=TEXT, **more))
    office.scan("empty.pdf", b"")
    told = prompt_for(model.client.sample.system, f"[page 1 of 1]\n{TEXT}", ["Muster"])
    tokens, request = Tokens(2 * likely_input(told), 120), RunRequest(again=True)
    assert estimate(office, model.client, request) == Estimate("small", 6, 2, 1, tokens, Decimal("0.12"), 10 - COST)
    assert (len(model.prompts), len(office.filed())) == (1, 1)

    model.months = [Usage("2026-10", "openai", name, 2, Tokens(0, 801), None) for name in ("other", "small")]
    assert estimate(office, model.client, request).tokens.output == 800
    model.restart(ai_model="unpriced")
    assert estimate(office, model.client, request).cost is None
    assert estimate(office, None, request) == Estimate(None, 6, 0, 0, Tokens(), 0, 10)


def test_a_budget_of_0_is_no_obstacle_to_a_free_model(office):
    office.scan("scan.pdf", pdf(text=TEXT))
    model = Model(ai_budget_monthly=Decimal(), ai_price_input=Decimal(), ai_price_output=Decimal())
    found = estimate(office, model.client, RunRequest())
    assert (found.requests, found.obstacle) == (1, None)


def test_an_estimate_that_cannot_read_says_so(office):
    office.scan("scan.pdf", pdf())
    answer = office.reader.answer
    office.reader.answer = lambda result: answer(Unavailable("No worker starts."))
    with pytest.raises(Unavailable, match="No worker"):
        estimate(office, Model().client, RunRequest())
