"""The form that a model's answers must have, and the question about a cut."""

import json

import pytest
from naming_sketch import page

from umbenenner_domain.model.answer import Answer, answer_in
from umbenenner_domain.model.cut_question import CUT_SCHEMA, Opinion, cut_prompt, opinion_in
from umbenenner_domain.model.prompt import SCHEMA, bounded, instructions_for, schema_of


def test_a_schema_requires_all_its_fields_and_allows_no_others():
    assert schema_of({"title": {"type": "string"}}) == {
        "type": "object",
        "properties": {"title": {"type": "string"}},
        "required": ["title"],
        "additionalProperties": False,
    }


def test_the_prompt_asks_for_no_value_that_the_schema_forbids():
    rules = instructions_for((), None, None)
    assert {field["type"] for field in SCHEMA["properties"].values()} == {"string"}
    assert ("null" in rules, rules.count('"" if it')) == (False, 2)


@pytest.mark.parametrize("none", ["", " ", None, "null"])
def test_an_empty_date_or_sender_means_none_as_null_does(none):
    text = json.dumps({"date": none, "sender": none, "kind": "invoice", "title": "Rechnung"})
    assert answer_in(text) == Answer(None, None, "invoice", "Rechnung")


def test_a_bounded_schema_limits_each_free_text_and_keeps_all_else():
    fields = bounded(SCHEMA)["properties"]
    assert {name for name, field in fields.items() if "maxLength" in field} == {"date", "sender", "title"}
    assert all(fields[name].items() >= field.items() for name, field in SCHEMA["properties"].items())
    assert bounded(CUT_SCHEMA) == CUT_SCHEMA


def test_the_question_about_a_cut_quotes_both_pages_whole_but_not_their_numbers_in_the_pile():
    prompt = cut_prompt(page("57,100 Ende des Briefes // Viele Grüße", 7), page("57,100 Neue Rechnung", 8))
    assert prompt.user == "<first>\nEnde des Briefes\nViele Grüße\n</first>\n<second>\nNeue Rechnung\n</second>"


@pytest.mark.parametrize("begins", [True, False])
def test_a_stored_opinion_reads_back_the_same(begins):
    assert opinion_in(Opinion(begins).as_json()) == Opinion(begins)


def test_an_answer_that_is_neither_is_no_opinion():
    assert opinion_in('{"second_page": "maybe"}') is None
