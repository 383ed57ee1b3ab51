"""`grammars/script.json` is the grammar's LALR table. `python -m tests.script.test_table` writes it."""

import io
import json
import pickle
from pathlib import Path
from zlib import crc32

import lark
from tests.script.test_properties import SCRIPTS

from storymatrix.script import statements

GRAMMARS = Path(__file__).parents[2] / "grammars"
GRAMMAR = (GRAMMARS / "script.lark").read_text("utf-8")


def test_the_table_is_that_of_the_grammar():
    assert json.loads((GRAMMARS / "script.json").read_bytes())["made from"][1] == crc32(GRAMMAR.encode())


def test_another_version_of_lark_works_the_table_out_and_parses_alike(monkeypatch):
    loaded = statements.parser()
    monkeypatch.setattr(lark, "__version__", "0")
    built = statements.parser.__wrapped__()
    assert built.source_grammar == GRAMMAR
    for line in {line for script in SCRIPTS for line in script.splitlines() if line.strip()[:1] not in "#|"}:
        assert built.parse(line) == loaded.parse(line)


if __name__ == "__main__":
    lark.Lark(GRAMMAR, parser="lalr").save(saved := io.BytesIO())
    table = {"made from": [lark.__version__, crc32(GRAMMAR.encode())], **pickle.loads(saved.getvalue())}
    (GRAMMARS / "script.json").write_text(json.dumps(table, separators=(",", ":")) + "\n", "utf-8")
