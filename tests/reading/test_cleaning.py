"""Pasted text is repaired and cut up, and every word keeps its place in what was pasted."""

import gzip
from random import Random

import lemminflect
import pytest

from storymatrix.reading.text import analyse
from storymatrix.reading.text.cleaning import clean
from storymatrix.reading.text.words import parts_of_speech


@pytest.mark.parametrize(
    ("pasted", "repaired"),
    [
        ("\ufeffAnn’s\u00a0 “High”\r\nprice", "Ann's High\nprice"),
        ("gets −3 or –4", "gets -3 or -4"),
        ("\x1b[1mAnn\x1b[0m &amp; Bob", "Ann & Bob"),
        (r"wins $\frac{1}{2}$ or 5\%", "wins 1/2 or 5%"),
        ("wins $5 and loses $3", "wins $5 and loses $3"),
        ("**Ann** picks *High*", "Ann picks High"),
        ("the pro\ufb01t of an o?er", "the profit of an offer"),
        ("they adver-\ntise", "they advertise"),
        ("Ann wins\nPage 2 of 7\nfive", "Ann wins\nfive"),
        ("Rs. 5/- each", "Rs 5 each"),
        ("(50,100)", "(50, 100)"),
    ],
)
def test_what_pasting_does_is_undone(pasted, repaired):
    assert clean(pasted).text == repaired


def test_a_repaired_word_points_at_the_pasted_one():
    text = analyse("\ufeff**Ann**   adver-\r\ntises: pro\ufb01t −３")
    assert [(word.text, text.pasted[slice(*word.span)]) for word in text.words] == [
        ("Ann", "Ann"),
        ("advertises", "adver-\r\ntises"),
        (":", ":"),
        ("profit", "pro\ufb01t"),
        ("-", "−"),
        ("3", "３"),
    ]


@pytest.mark.parametrize("seed", range(40))
def test_words_lie_in_order_inside_any_text(seed):
    pieces = [*"$\\{}*-?\r\n  ½ﬁİa5\u0301\u200b\x00\ud800😀", "\\frac{1}{2}", "&amp;", "Rs.", "Ann "]
    text = analyse("".join(Random(seed).choices(pieces, k=seed)))
    spans = [word.span for word in text.words]
    assert spans == sorted(spans)
    assert all(0 <= start < end <= len(text.pasted) for start, end in spans)
    assert [at for sentence in text.sentences for at in sentence] == list(range(len(spans)))


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. Lee wins Rs. 2.5. ", "Bob loses."],
        ["The payoffs are:\n", "• Ann gets 1\n", "• Bob gets 2"],
        ["If both firms cut their prices, then each of them earns\nnothing."],
        ["Problem Set\n\n", "two firms compete."],
    ],
)
def test_sentences(sentences):
    text = analyse("".join(sentences))
    assert [text.quote(each.start, each.stop) for each in text.sentences] == [" ".join(s.split()) for s in sentences]


def test_a_cue_matches_in_any_inflection_and_letter_case():
    text = analyse("Ann LOST, no matter what")
    found = {(cue.label, text.quote(cue.start, cue.end)) for cue in text.cues}
    assert found >= {("LOSE", "LOST"), ("REGARDLESS", "no matter")}


def test_the_search_of_lemminflects_table_finds_its_words():
    with gzip.open(lemminflect.config.lemma_lu_fn, "rt", encoding="utf-8") as table:
        rows = [row.split(",") for row in table.readlines()[::20]]
    assert len(rows) > 3_000
    assert [word for word, part, _ in rows if word.islower() and part not in parts_of_speech(word)] == []
