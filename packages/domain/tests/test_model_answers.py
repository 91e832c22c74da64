import json
import random

import pytest

from umbenenner_domain.model.answer import Answer, answer_in

ANSWER = Answer("2026-03-14", "Müller {Bau}", "invoice", "Rechnung")
FINAL = json.dumps(ANSWER._asdict(), ensure_ascii=False, indent=1)
DRAFT = FINAL.replace("Rechnung", "Entwurf")


@pytest.mark.parametrize(
    "text",
    [
        FINAL,
        ANSWER.as_json(),
        f"```json\n{FINAL}\n```",
        f'Here {{it}} is: {FINAL} and {{"note": 1}}, {{"title": "alone"}}, {{"date": null}}, {{"broken',
        f"<think>{DRAFT}</think> <THINK>{DRAFT}</THINK>{FINAL}",
        f"{DRAFT}</think>{FINAL}<think>{DRAFT}",
        f"{DRAFT} or rather {FINAL}",
        f'{{"answer": {FINAL}}}',
        FINAL + '{"date": {"type": "string"}, "title": "a schema"} {"date": [], "title": "a list"}',
        "x" * 30_000 + FINAL + '{"a":' + "[" * 5000,
    ],
    ids=range(10),
)
def test_the_final_answer_is_found(text):
    assert answer_in(text) == ANSWER


@pytest.mark.parametrize("text", ["", "I am sorry.", "[]", "{}", FINAL[:-8], f"<think>{FINAL}", f"{FINAL}</think>"])
def test_anything_else_is_no_answer(text):
    assert answer_in(text) is None


def test_values_become_one_short_line_or_nothing():
    text = '{"date": "Keine Angabe", "kind": 7, "title": " a\n\\tb\\u202e\\ud800 "}'
    assert answer_in(text) == Answer(None, None, "7", "a b")
    assert answer_in(json.dumps({"sender": "x" * 300, "title": ""})) == Answer(None, "x" * 200, None, None)


def test_no_damage_to_an_answer_raises_and_what_is_found_survives_being_stored():
    dice = random.Random(4)
    for _ in range(200):
        at = dice.randrange(len(FINAL))
        found = answer_in(FINAL[:at] + dice.choice(['"', "{", "}", "\\", "\x00", "", "ä"]) + FINAL[at + 1 :])
        assert found is None or answer_in(found.as_json()) == found
