import io
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from storymatrix.game import DraftTree, GameTree, PayoffMatrix
from storymatrix.presenting.pictures import pictures
from storymatrix.presenting.pictures.labels import name, spread
from storymatrix.presenting.pictures.tree_layout import MOST_ROWS, lay_out
from storymatrix.solving import solve

HOSTILE = ["<b>R&D</b>", "50%_off$", "=1+1", "[red]", '"A" \\ B', r"$\frac{$", "#123456"]


def matrix(cells, players=("A", "B"), rows=None, columns=None):
    return PayoffMatrix(
        players=players,
        strategies=[
            rows or [f"A{i + 1}" for i in range(len(cells))],
            columns or [f"B{j + 1}" for j in range(len(cells[0]))],
        ],
        payoffs=[[cell if isinstance(cell, tuple) else (cell, -cell) for cell in row] for row in cells],
    )


def decision(player, infoset, moves):
    nodes = {action: node if isinstance(node, dict) else {"payoffs": node} for action, node in moves.items()}
    return {"player": player, "infoset": infoset, "moves": [{"action": a, "node": n} for a, n in nodes.items()]}


def evening(second_set):
    opera = decision("Blake", "2", {"Opera": [3, 2], "Football": [0, 0]})
    football = decision("Blake", second_set, {"Opera": [0, 0], "Football": [2, 3]})
    return GameTree(players=["Alex", "Blake"], root=decision("Alex", "1", {"Opera": opera, "Football": football}))


def only(game):
    (picture,) = pictures(game, solve(game))
    return picture


def labels(svg):
    return {text.text: text.attrib for text in ElementTree.fromstring(svg).iterfind(".//{*}text")}


def polyline(svg, style):
    """The corners of the first path whose style holds these words."""
    path = next(p for p in ElementTree.fromstring(svg).iterfind(".//{*}path") if style in p.get("style", ""))
    return [(float(x), float(y)) for x, y in re.findall(r"[ML] (\S+) (\S+)", path.get("d"))]


def test_the_lower_envelope_peaks_at_the_optimal_mix():
    picture = only(matrix([[1, 3, 11], [8, 5, 2]]))
    assert {"B1", "B2", "B3", "p = 3/11", "Maximin: V = 49/11", "Lower envelope"} <= set(labels(picture.svg()))
    envelope = polyline(picture.svg(), "stroke-width: 3.5")
    peak = min(envelope, key=lambda point: point[1])
    assert (peak[0] - envelope[0][0]) / (envelope[-1][0] - envelope[0][0]) == pytest.approx(3 / 11)


def test_two_columns_give_the_upper_envelope():
    picture = only(matrix([[2, 4], [3, 2], [-2, 6]]))
    assert {"Upper envelope", "q = 2/3", "Minimax: V = 8/3"} <= set(labels(picture.svg()))


def test_a_flat_top_is_a_range():
    assert "1/3 ≤ p ≤ 2/3" in labels(only(matrix([[0, 2, 6], [6, 2, 0]])).svg())


def test_payoffs_too_close_for_floats_keep_their_shape():
    small = [[1, 3, 11], [8, 5, 2]]
    huge = [[10**40 + cell for cell in row] for row in small]
    heights = [[y for _, y in polyline(only(matrix(m)).svg(), "stroke-width: 3.5")] for m in (small, huge)]
    assert heights[0] == pytest.approx(heights[1])


def test_best_reply_curves_turn_at_the_mixed_equilibrium():
    picture = only(matrix([[(3, 2), (0, 0)], [(0, 0), (2, 3)]]))
    assert "(0, 0), (3/5, 2/5), (1, 1)." in picture.alt
    heights = sorted({y for _, y in polyline(picture.svg(), "stroke-width: 3.5")})
    assert (heights[2] - heights[1]) / (heights[2] - heights[0]) == pytest.approx(2 / 5)


def test_an_indifferent_player_gives_ranges_of_equilibria():
    picture = only(matrix([[(1, 2), (1, 0)], [(1, 0), (1, 1)]]))
    assert "Best replies of A: all" in labels(picture.svg())
    assert "along the black lines" in picture.alt


def test_a_matrix_with_nothing_to_draw_has_no_picture():
    game = matrix([[0, 1, -1], [-1, 0, 1], [1, -1, 0]])
    assert pictures(game, solve(game)) == []


def test_a_tree_stresses_the_outcome_that_is_reached():
    picture = only(evening("3"))
    found = labels(picture.svg())
    assert "700" in found["(3, 2)"]["style"]
    assert "700" not in found["(2, 3)"]["style"]
    assert "Opera, then Opera" in picture.alt
    assert "dasharray" not in picture.svg()


def test_an_information_set_joins_its_nodes():
    svg = only(evening("2")).svg()
    assert "Information set: the nodes look alike" in labels(svg)
    assert svg.count("stroke-dasharray") == 2  # the set, and its sample in the key


def test_a_draft_tree_shows_what_is_unknown():
    draft = DraftTree(players=["A", "B"], root=decision("A", "1", {"In": [None, None], "Out": [1, None]}))
    (picture,) = pictures(draft, None)
    assert {"(?, ?)", "(1, ?)"} <= set(labels(picture.svg()))


def test_a_large_tree_is_folded_but_keeps_its_equilibrium_path():
    def node(depth, number):
        moves = {str(m): node(depth - 1, number * 20 + m) if depth else [number * 20 + m] for m in range(20)}
        return decision("A", f"{depth}.{number}", moves)

    game = GameTree(players=["A"], root=node(2, 0))
    play = {(part.player, part.infoset): part.moves for part in solve(game).subgame_perfect[0].behaviour}
    branches = list(lay_out(game.root, play).walk())
    assert max(branch.row for branch in branches) < MOST_ROWS
    assert [branch.action for branch in branches if branch.reached] == ["", "19", "19", "19"]
    assert "9 more moves" in [branch.action for branch in branches]


@pytest.mark.parametrize("hostile", HOSTILE)
def test_names_stay_text(hostile):
    tree = GameTree(players=[hostile], root=decision(hostile, "1", {hostile: [1], "Other": [0]}))
    graphical = matrix([[1, 3, 11], [8, 5, 2]], columns=["B1", hostile, "B3"])
    for picture in (only(tree), only(graphical)):
        assert hostile in labels(picture.svg())
        assert hostile in labels(picture.inline_svg())
    assert f"Best replies of {hostile}" in labels(only(matrix([[1, 0], [0, 1]], players=(hostile, "B"))).svg())


def test_control_characters_and_other_scripts_draw_without_a_warning(recwarn):
    picture = only(matrix([[1, 0], [0, 1]], players=("a\x00\x1b\nb", "राम 中文")))
    assert {"Best replies of a b", "Best replies of राम 中文"} <= set(labels(picture.svg()))
    assert Image.open(io.BytesIO(picture.png())).format == "PNG"
    assert not [warning for warning in recwarn if "Glyph" in str(warning.message)]


def test_threads_draw_the_same_bytes():
    picture = only(evening("2"))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: picture.svg(), range(4))) == {picture.svg()}


def test_matplotlib_is_imported_only_to_draw():
    code = "import sys, storymatrix.presenting.pictures; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_long_names_that_differ_at_the_end_stay_different():
    assert name("Northern Telecommunications Ltd A") != name("Northern Telecommunications Ltd B")


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 230), max_size=12))
def test_spread_labels_keep_their_order_and_do_not_touch(wanted):
    placed = spread(wanted, 14, 230)
    ordered = [at for _, at in sorted(zip(wanted, placed, strict=True))]
    assert all(b - a > 13.999 for a, b in pairwise(ordered))
    assert all(-0.001 < at < 230.001 for at in placed)
