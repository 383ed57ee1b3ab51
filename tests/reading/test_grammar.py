"""The grammars hold no rule that the corpus does not need."""

from tests.test_corpus import CASES

from storymatrix import read
from storymatrix.reading import chart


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
