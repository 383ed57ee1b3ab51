import re
from pathlib import Path

import pytest
from tests.assisting.samples import PAYOFFS, QUESTION, REPLY, SCRIPT, cells

from storymatrix import Answer, export
from storymatrix.assisting import prompt, read
from storymatrix.assisting.restating import restated
from storymatrix.result import Problem, Reading
from storymatrix.script import compile_script

UNSURE = Problem(code="unread", message="", span=(0, 0), suggestion="")
STORY = """If Ann stays out, the payoffs are (1, 5). If she enters and Bob yields, (4, 2).
If he fights, Ann gets 3 and Bob gets -6."""
TREE = """players Ann, Bob
Ann chooses Out, In
then if Ann = In: Bob chooses Yield, Fight
Out: 1, 5 because "the payoffs are (1, 5)"
In, Yield: 4, 2 because "Bob yields, (4, 2)"
In, Fight: 3, -6 because "Ann gets 3 and Bob gets -6"
"""


def check(question, script, offline=None):
    return restated(question, script, offline or Reading(problems=(UNSURE,)), None, "A model")


def test_the_prompt_holds_the_guide_and_the_question():
    guide = (Path(__file__).parents[2] / "docs" / "scripts.md").read_text("utf-8")
    assert guide.strip() in prompt(QUESTION) and QUESTION in prompt(QUESTION)


def test_an_unread_question_names_the_way_out_once_and_a_faulty_script_does_not():
    assert read(QUESTION).model_dump_json().count("storymatrix prompt") == 1
    assert "storymatrix prompt" not in read("players A, B\neach choses L, R").model_dump_json()


@pytest.mark.parametrize(
    "reply",
    [
        REPLY,
        REPLY.replace("\n", "\r\n"),
        REPLY.replace("```game", "game\nCopy code").replace("```", ""),
        REPLY.replace("```game", "~~~").replace("```", "~~~"),
        re.sub('"(.*)"', r"“\1”", REPLY),
        "".join(f"   {line}\n" for line in REPLY.splitlines()),
        f"<think>\n```\n{TREE}```\n</think>{REPLY}",
        f"```python\nprint(1)\n```\n{REPLY}\nAgain:\n```\n{SCRIPT}```",
        prompt(QUESTION) + REPLY,
        SCRIPT,
    ],
    ids=range(10),
)
def test_a_reply_as_people_paste_it(reply):
    checked, alone = read(QUESTION, reply=reply), read(reply)
    assert cells(checked.game) == cells(alone.game) == PAYOFFS
    assert "was checked" in checked.assumptions[0].message and "nothing was checked" in alone.assumptions[0].message
    assert read(checked.script).assumptions == read(alone.script).assumptions == alone.assumptions
    assert reply[slice(*alone.evidence[0].spans[0])].startswith("if Gull = Tern")


def test_a_restatement_stays_one_through_answer_of_and_an_exported_page():
    answer = Answer.of(REPLY)
    for reading in (answer.reading, read(export(answer, "html").decode())):
        assert cells(reading.game) == PAYOFFS and reading.assumptions[0].code == "restated"


def test_a_fence_alone_does_not_make_a_script_a_model_s():
    reading = read(f"```game\n{TREE}```\n")
    assert reading.game and not reading.assumptions


def test_a_faulty_last_rule_is_not_taken_for_chatter():
    reply = REPLY.replace("```game", "").replace("```", "").replace("also if", "\nAlso, if")
    assert read(reply).game is None and "Line" in read(QUESTION, reply=reply).problems[0].message


@pytest.mark.parametrize(("reply", "cause"), [("Sorry.", "no script"), (f"{REPLY}```\n{TREE}```", "several")])
def test_a_reply_without_exactly_one_script(reply, cause):
    assert cause in read(QUESTION, reply=reply).problems[0].message


def test_quotations_are_the_evidence_and_unused_numbers_are_listed():
    reading = check(QUESTION, SCRIPT)
    assert [QUESTION[slice(*span)] for span in reading.evidence[1].spans] == [
        "The 50 passengers all take the cheaper line",
        "Carrying a passenger costs $3",
        "A line that carries anyone owes the harbour $30",
    ]
    assert reading.assumptions[1].message == "No rule uses these numbers: 8."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("owes the harbour", "owes the port", "not in the question"),
        ('  because "The 50 passengers all take the cheaper line"', "", "quotes no words"),
        ("I get 50 *", "I get 30 *", "has 30, which is not in the words"),
        ("my fare - 3", "my fare - 14", "has 14"),
        ("from 10, 14", "from 10, 15", "has 15"),
        ("also if", "# also if", "No rule uses $30"),
    ],
)
def test_a_failed_check_gives_a_draft_that_one_yes_accepts(old, new, message):
    reading = check(QUESTION, script := SCRIPT.replace(old, new))
    assert reading.game is None and message in reading.problems[0].message
    assert "?" in reading.script and [choice.script for choice in reading.choices] == [script]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3, -6", "3, 6", "other sign"),
        ("Out: 1, 5", "Out: -1, 5", "other sign"),
        ("Yield: 4, 2", "Yield: 2, 4", "another order"),
        ("3, -6", "-6, 3", "to another player"),
    ],
)
def test_signs_and_payees(old, new, message):
    assert check(STORY, TREE).game
    reading = check(STORY, TREE.replace(old, new))
    assert message in reading.problems[0].message and reading.script.count("?") == 2


@pytest.mark.parametrize(
    ("words", "right", "wrong"),
    [
        ("Ann pays Bob 3", "Ann pays Bob 3", "Ann pays Bob -3"),
        ("Ann pays Bob 3", "Ann pays Bob 3", "Bob pays Ann 3"),
        ("It gives Bob 5 and Ann 3", "3, 5", "5, 3"),
        ("It is worth 5 to Bob and 3 to Ann", "3, 5", "5, 3"),
        ("She gets 3 and he gets 5", "3, 5", "5, 3"),
        ("Ann wins 3 from him", "Bob pays Ann 3", "Ann pays Bob 3"),
        ("Ann earns 5 to Bob's 3", "5, 3", "5, -3"),
        ("It is worth 9 to Bob, and costs him 4", "0, 9 - 4", "9 - 4, 0"),
        ("Each earns 9, at a cost of 4", "each gets 9 - 4", "each gets 9 + 4"),
        ("Each earns 9, at a cost of 4", "each gets 9 - 4", "each gets -9 - 4"),
        ("They share 8 equally", "each gets 8 / 2", "each gets 8 / -2"),
        ("So it ends (Bob 5, Ann 3)", "3, 5", "5, 3"),
        ("It costs Ann 3 and Bob 5", "-3, -5", "-3, 5"),
        ("One gains 4 and one loses 4", "4, -4", "4, 4"),
        ("Ann facing Bob earns 3", "3, 0", "-3, 0"),
        ("He loses 3", "zero-sum\nBob gets -3", "zero-sum\nBob gets 3"),
        ("The trip takes 35 minutes", "lower is better\neach gets 35", "lower is better\neach gets -35"),
        ("The payoffs are (2, -2)", "2, -2", "2, 2"),
        ("The payoffs are (6, 6)", "6, 6", "6, -6"),
    ],
)
def test_plain_wordings_of_who_gets_what(words, right, wrong):
    script = f'players Ann, Bob\neach chooses L, R\n{{}} because "{words}"'
    assert check(words, script.format(right)).game
    assert check(words, script.format(wrong)).choices


def test_a_number_is_taken_from_the_question_and_not_from_the_copy():
    script = TREE.replace("3, -6", "3, 6").replace("gets -6", "gets 6")
    assert check(STORY, script).game is None
    assert check(STORY.replace("gets -6", "gets 65"), script).game is None


@pytest.mark.parametrize(
    ("words", "number"),
    [("Rs. 2 lakh", "200000"), ("twenty-five", "25"), ("30%", "0.3"), ("$1,200", "1200"), ("a third", "1/3")],
)
def test_a_number_in_another_form(words, number):
    script = f'players A, B\neach chooses L, R\neach gets {number} because "gets {words}"'
    assert check(f"Whatever happens, each gets {words}.", script).game


def test_the_offline_reader_s_sure_cells_must_agree():
    def offline(cell):
        draft = compile_script(f"players Tern, Gull\n| | $14 | $10 |\n| $14 | ? | {cell} |\n| $10 | ? | ? |").draft
        return Reading(draft=draft, problems=(UNSURE,))

    assert check(QUESTION, SCRIPT, offline("0, 320")).game
    reading = check(QUESTION, SCRIPT, offline("320, 0"))
    assert "offline reader has 320, 0" in reading.problems[0].message
    assert cells(reading.draft) == [[(145, 145), (None, None)], PAYOFFS[1]]
    assert check(STORY, TREE, compile_script(TREE)).game
    assert check(STORY, TREE, compile_script(TREE.replace("Out: 1", "Out: 2"))).game is None


def test_a_model_may_not_settle_what_the_question_leaves_open():
    offline = Reading(problems=(UNSURE.model_copy(update={"code": "ambiguous"}),))
    assert check(QUESTION, SCRIPT, offline).game is None


def test_a_reader_that_followed_nothing_cannot_say_that_payoffs_are_missing():
    missing = UNSURE.model_copy(update={"code": "missing", "span": (0, len(QUESTION))})
    assert check(QUESTION, SCRIPT, Reading(problems=(missing,))).game
    draft = compile_script("players Gull, Tern\n| | $10 | $14 |\n| $10 | 145, 145 | ? |\n| $14 | ? | ? |").draft
    assert check(QUESTION, SCRIPT, Reading(draft=draft, problems=(missing,))).game is None
