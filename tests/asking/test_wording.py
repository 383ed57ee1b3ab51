"""What a part's words are taken to ask, and what is listed rather than half answered."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.asking.games import BATTLE, DILEMMA, ENTRY, OPPOSED, RANKS, THREE, UNKNOWN, answered

from storymatrix import Answer, export

UNDERSTOOD = [
    (DILEMMA, "Is (High, High) a Nash equilibrium? Why or why not?", "gives Ann 15 instead of 10"),
    (
        DILEMMA,
        "Suppose Bob's payoff when both play High is 16. Find the equilibrium.",
        "Bob's payoff at (High, High) is 16",
    ),
    (DILEMMA, "Replace the 15 with 8. Does Ann still have a dominant strategy?", "Ann has no dominant strategy"),
    (DILEMMA, "A firm that plays Low while the other plays High now earns 8. Find the equilibria.", "2 pure Nash"),
    (DILEMMA, "Playing Low now costs 6. Find the equilibrium.", "only Nash equilibrium is (High, High)"),
    (DILEMMA, "Ann pays Bob 6 whenever Bob plays High. What happens?", "Bob's payoff at (Low, High) is 7"),
    (DILEMMA, "What fine on Low would be just enough to make High dominant?", "x > 5"),
    (DILEMMA, "With δ = 0.4, can grim trigger sustain (High, High)?", "0.4 is not enough"),
    (DILEMMA, "If the game ends with probability 0.2 after each round, can they cooperate?", "0.8 is enough"),
    (DILEMMA, "The game is played twice. Find the subgame perfect equilibrium.", "each of the 2 rounds"),
    (DILEMMA, "Would your answer change if the game were played 100 times?", "each of the 100 rounds"),
    (DILEMMA, "There is a 10% chance each period that the game ends. Does grim trigger work?", "0.9 is enough"),
    (DILEMMA, "Eliminate dominated strategies one after another.", "leaves only (Low, Low)"),
    (
        DILEMMA,
        "What least fine on Low makes High weakly dominant?",
        "weakly dominant for Ann and Bob exactly when x ≥ 5",
    ),
    (BATTLE, "Is there a third equilibrium?", "In the mixed equilibrium"),
    (BATTLE, "In the mixed equilibrium, what is the probability of Opera?", "In the mixed equilibrium, each player"),
    (OPPOSED, "Rewrite the table with both players' payoffs.", "row A1 is (3, -3), (-1, 1), (4, -4)"),
    (OPPOSED, "Write B's problem as a linear program.", "Minimise V subject to 3q1 - q2 + 4q3 ≤ V (against A1)"),
    (ENTRY, "Why is (Out, Fight) a Nash equilibrium but not subgame perfect?", "(Out, Fight) is an equilibrium"),
    (OPPOSED, "Display the matrix that remains.", "The reduced matrix is 2 × 2"),
    (OPPOSED, "Write the matrix, and reduce it by dominance.", "The matrix is 2 × 3"),
    (BATTLE, "Suppose Bob can park first, in full view of Ann. What happens?", "Bob moves first"),
    (BATTLE, "Ann sees whether Bob picked Opera before she decides. What happens?", "outcome is (Match, then Match)"),
    (BATTLE, "List the payoffs in each pure equilibrium, with Bob first.", "2 pure Nash equilibria"),
    (DILEMMA, "The game is repeated three times. What is each one's total payoff?", "15 for Ann and 12 for Bob"),
    (DILEMMA, "Suppose Ann always plays High. What should Bob do?", "If Ann plays High, Bob's best reply is Low"),
    (OPPOSED, "If B plays B1 and B2 equally often, what is A's best reply?", "B1 with probability 1/2 and B2 with 1/2"),
    (OPPOSED, "B is equally likely to play B2 or B3. What is A's best reply?", "B2 with probability 1/2 and B3"),
    (ENTRY, "Suppose the Incumbent's payoff from Fight is 6. Is the threat credible?", "play Fight is credible"),
    (
        BATTLE,
        "Let p be the probability that Ann plays Opera. Find the mixed equilibrium.",
        "Opera with probability 1/2",
    ),
    (UNKNOWN, "For which x are there two pure equilibria?", "(Up, Up) and (Down, Down) for x ≥ 3"),
    (DILEMMA, "Low is fined 6, and Ann moves first. What happens?", "outcome is (High, then High)"),
    (DILEMMA, "Suppose Ann and Bob both play High. Who wants to deviate?", "gives Ann 15 instead of 10"),
    (BATTLE, "If Bob moves first, can Ann credibly threaten to go to the Opera?", "Opera is not credible"),
    (BATTLE, "Bob plays Opera three times out of four. What should Ann do?", "Opera with probability 3/4"),
    (BATTLE, "First, find the pure equilibria.", "There are 2 pure"),
    (ENTRY.replace("Enter", "Hide"), "What is the Incumbent's best reply to Hide?", "After Hide, Incumbent gets 3"),
    (DILEMMA, "Is the game fair?", "does not apply"),
    (DILEMMA, "Which outcome is best for Ann?", "from the best down: (Low, High) with 15"),
    (BATTLE, "Ann chooses after seeing what Bob has done. Predict the outcome.", "outcome is (Match, then Match)"),
    (BATTLE, "What if Ann had to choose the night before, where Bob could read it?", "Ann moves first"),
    (BATTLE, "Bob can act before Ann decides, so he moves first. What happens?", "Bob moves first"),
    (BATTLE, "Which strategy should Bob follow?", "2 pure Nash equilibria"),
    (DILEMMA, "Would Ann want to cheat on an agreement to play High?", "gives Ann 15 instead of 10"),
    (BATTLE, "Who benefits from moving first?", "Bob gains by moving first"),
    (BATTLE, "Bob tosses a fair coin. What should Ann do?", "Opera or Match"),
    (OPPOSED, "If 3 is added to every entry, what is the new value?", "V = 7/2"),
    (OPPOSED, "If B plays (1/3, 1/3, 1/3), what should A play?", "best reply is A1, which gives 2"),
    (OPPOSED, "If they play 100 times, how much does A expect to win?", "A expects 50"),
    (ENTRY, "What if the two move at the same time?", "2 pure Nash equilibria"),
    (
        ENTRY,
        "Suppose the Incumbent can commit before the Entrant decides. What happens?",
        "outcome is (Fight, then Out)",
    ),
    (ENTRY, "If entry costs an extra 5, what is the outcome?", "outcome is (Out)"),
    (ENTRY, "How high must the Incumbent's payoff from Fight be to deter the Entrant?", "(Out) for x > 5"),
    (UNKNOWN, "For which x is the game a prisoner's dilemma?", "2 < x < 3"),
    (UNKNOWN, "Suppose x > 3. Find the pure equilibria.", "(Up, Up) and (Down, Down) for x ≥ 3"),
    (UNKNOWN, "For which x does Down strictly dominate Up?", "Down strictly dominates Up exactly when x < 3"),
    (UNKNOWN, "Let x = 5. Find the mixed equilibrium.", "Up with probability 1/2"),
    (RANKS, "Find the mixed equilibrium.", "No mixed equilibrium can be found"),
    (THREE, "Which outcome maximises total welfare?", "(Give, Give, Give), where it is 9"),
]
NOT_FOLLOWED = [
    (DILEMMA, "Ann feels guilt worth 6 whenever she plays Low. What happens?"),
    (DILEMMA, "Suppose Ann can no longer play Low. What happens?"),
    (DILEMMA, "Suppose Bob has a third option, Medium. Find the equilibrium."),
    (DILEMMA, "A tax of 20% is put on Low. Find the equilibrium."),
    (DILEMMA, "Low is fined 6 with probability 1/2. Find the equilibrium."),
    (DILEMMA, "If punishment lasts only 2 periods, what discount factor is needed in the infinitely repeated game?"),
    (DILEMMA, "The regulator steps in and shakes up the market. Find the equilibrium."),
    (DILEMMA, "Now the payoffs are\n| High | 1, 1 | 0, 0 |\n| Low | 0, 0 | 1, 1 |\nFind the equilibria."),
    (DILEMMA, "Describe one way in which the firms might escape the dilemma."),
    (BATTLE, "Suppose Bob gets his way. What happens?"),
    (BATTLE, "If Bob could not move first, what would happen?"),
    (BATTLE, "If Bob does not choose Opera, what is Ann's best reply?"),
    (DILEMMA, "A firm that fails to play High is fined 6. Find the equilibrium."),
    (DILEMMA, "What is the Nash equilibrium if Ann wants to minimise Bob's payoff?"),
    (DILEMMA, "Suppose the payoffs are costs. Find the equilibrium."),
    (OPPOSED, "Find the value if B2 is removed."),
    (OPPOSED, "If A is the minimiser, find the value."),
    (OPPOSED, "Solve the transposed game."),
    (OPPOSED, "Ignoring column B2, solve the game."),
    (OPPOSED, "If B uses his optimal mix and A plays A1, what is A's expected payoff?"),
    (BATTLE, "Bob doubts that Ann will pick Opera. What should he do?"),
    (DILEMMA, "Ann's backers pay s. Above what level of s is High dominant?"),
    (DILEMMA, "State the definition of a dominant strategy."),
    (BATTLE, "Bob can beat Ann, since he moves first. What happens?"),
    (BATTLE, "Suppose they move sequentially. Find the SPNE."),
    (BATTLE, "Find a correlated equilibrium."),
    (RANKS, "What is Ann's expected payoff?"),
    (UNKNOWN, "Find the mixed equilibrium."),
]
TABLE = "| | High | Low |\n| High | 10, 9 | 2, 14 |\n| Low | 15, 1 | 5, 4 |"


@pytest.mark.parametrize(("script", "words", "said"), UNDERSTOOD, ids=[each[1] for each in UNDERSTOOD])
def test_understood(script, words, said):
    (part,) = answered(script, f"(a) {words}").parts
    assert part.answered and said in part.answer


@pytest.mark.parametrize(("script", "words"), NOT_FOLLOWED, ids=[each[1] for each in NOT_FOLLOWED])
def test_a_part_that_is_half_understood_is_listed(script, words):
    answer = answered(script, f"(a) {words}", story=TABLE)
    assert [part.answered for part in answer.parts] == [False]
    assert [each.span for each in answer.reading.unanswered] == [answer.parts[0].span]


def test_years_in_prison_are_told_as_losses():
    script = 'players Ann, Bob\nunit "years"\n| | Talk | Mum |\n| Talk | -5, -5 | 0, -9 |\n| Mum | -9, 0 | -1, -1 |'
    assert "losses of 5 years each" in answered(script, "(a) Find the equilibrium.").parts[0].answer


def test_an_essay_within_a_part_is_listed_under_the_same_label():
    parts = answered(DILEMMA, "(a) Find the equilibrium, and discuss its ethics.").parts
    assert [(part.label, part.answered) for part in parts] == [("(a)", True), ("(a)", False)]


def test_nested_labels_share_what_their_parent_supposes():
    parts = answered(
        BATTLE, "(a) Suppose Bob moves first.\n(i) Draw the tree.\n(ii) Solve it.\n(b) Name the game."
    ).parts
    assert [part.label for part in parts] == ["(a)(i)", "(a)(ii)", "(b)"]
    assert parts[0].game.root.player == "Bob" and "(Match, then Match)" in parts[1].answer


def test_where_a_change_may_still_hold_both_answers_are_given():
    part = answered(DILEMMA, "(a) Low is fined 6. Find the equilibrium.\n(b) Is any strategy dominant?").parts[1]
    first, changed = part.answer.split("If the last change still holds")
    assert "Low is strictly dominant" in first and "High is strictly dominant" in changed


def test_a_part_that_builds_on_words_not_followed_is_listed():
    parts = answered(DILEMMA, "(a) Suppose both are altruists. Solve it.\n(b) Is this equilibrium efficient?").parts
    assert [part.answered for part in parts] == [False, False]


REPEATED = "They play this game for ever, with a discount factor of 0.9."


@pytest.mark.parametrize("words", ["", "Find the equilibrium.", "(a) What will they do?"])
def test_a_repeated_game_is_answered_as_one(words):
    (part,) = answered(DILEMMA, words, story=REPEATED).parts
    assert "δ ≥ 1/2" in part.answer and "0.9 is enough" in part.answer


def test_other_replies_about_a_repeated_game_say_that_they_cover_one_round():
    (part,) = answered(DILEMMA, "Is any strategy dominant?", story=REPEATED).parts
    assert part.answer.startswith("This covers a single round.")


def test_a_repeated_game_with_only_essays_is_still_answered_as_repeated():
    parts = answered(DILEMMA, "(a) Discuss the ethics.", story=REPEATED).parts
    assert [(part.asks, part.answered) for part in parts] == [("repeated", True), ("other", False)]


def test_the_parts_of_a_refused_text_are_listed():
    answer = Answer.of("Ann and Bob are friends.\n(a) Find the equilibrium.\n(b) Is it efficient?")
    assert answer.refused
    assert [(part.label, part.answered) for part in answer.parts] == [("(a)", False), ("(b)", False)]


def test_a_script_asks_in_labelled_comments():
    (part,) = Answer.of(f"{DILEMMA}\n# what a game!\n# (a) Which outcomes are Pareto efficient?").parts
    assert (part.label, part.asks, part.answered) == ("(a)", "pareto", True)


def test_a_script_without_parts_does_not_load_spacy():
    script = f"{DILEMMA}\n# Why?"
    code = f"import sys, storymatrix; storymatrix.Answer.of({script!r}); sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


WORDS = [word for case in (*UNDERSTOOD, *NOT_FOLLOWED) for word in case[1].split()] + [
    "\n(b)",
    "\n(i)",
    "\n-",
    "0",
    "-100%",
]


@settings(max_examples=50, deadline=None)
@given(
    st.sampled_from([DILEMMA, OPPOSED, ENTRY, UNKNOWN, RANKS, THREE]),
    st.lists(st.sampled_from([each[1] for each in UNDERSTOOD]) | st.sampled_from(WORDS), max_size=12),
)
def test_no_words_make_it_raise(script, words):
    answer = answered(script, "(a) " + " ".join(words))
    assert all(0 <= part.span[0] <= part.span[1] <= len(answer.text) and part.answer for part in answer.parts)
    assert export(answer, "text")
