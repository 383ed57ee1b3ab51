"""The grammars hold no rule that the corpus does not need, and the vocabulary no tag that the reader does not."""

import re
from collections import Counter
from pathlib import Path

from tests.test_corpus import CASES

from storymatrix import read
from storymatrix.reading import chart, resources
from storymatrix.reading.cleaning.lexicon import phrases, vocabulary


def test_every_rule_is_reached_by_a_corpus_case(monkeypatch):
    grammars = map(chart.grammar, ("story", "remarks", "stakes"))
    unreached = {str(rule.origin.name) for grammar in grammars for rule in grammar.rules}
    tree = chart.Chart._tree

    def recording(self, item, leaves):
        if item[1]:
            unreached.discard(str(item[1].origin.name))
        return tree(self, item, leaves)

    monkeypatch.setattr(chart.Chart, "_tree", recording)
    for case in CASES:
        if unreached and not case.known_gap and case.family != "table":
            read(case.text)
    assert not unreached


def test_every_tag_is_asked_for():
    root = Path(__file__).parents[2]
    sources = [*root.glob("parser/storymatrix/reading/**/*.py"), *root.glob("grammars/*.lark")]
    named = {name for path in sources for name in re.findall(r"\b[A-Z_]+\b", path.read_text("utf-8"))}
    assert not (vocabulary().closed | vocabulary().hints).keys() - named


def test_no_tag_is_defined_twice():
    files = map(resources.text, ("vocabulary.yaml", "hints.yaml", "genders.yaml"))
    tags = Counter(tag for text in files for tag in re.findall(r'^"?([A-Z_]+)"?:', text, re.MULTILINE))
    assert [tag for tag, count in tags.items() if count > 1] == []
    assert len(tags) == len(vocabulary().closed) + len(vocabulary().hints)


def test_no_tag_lists_a_phrase_twice():
    for tag, listing in (vocabulary().closed | vocabulary().hints).items():
        assert [phrase for phrase, count in Counter(phrases(listing)).items() if count > 1] == [], tag
