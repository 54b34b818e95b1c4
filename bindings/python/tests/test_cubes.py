from xml.etree import ElementTree

import pytest
from support import HARD, SOLVED, data_lines

import cubist


def test_apply_gives_the_stickers_that_other_programs_give():
    made = [cubist.apply(moves) for moves in data_lines("random200.scrambles")]
    assert made == data_lines("random200.facelets")
    assert cubist.apply("R U", size=2) == "UUFFUBRRRRFDDBDBFDLLLLUB"


def test_a_seed_gives_the_command_lines_scramble():
    assert cubist.scramble(seed=1) == "F' L2 U2 B2 F2 D L2 D U2 B2 F R' B' R U' B2 U L R2 B2"
    assert cubist.scramble(seed=2**64 - 1, size=2) == "R U R2 U2 F U2 F' R F U F2"
    assert cubist.scramble() != cubist.scramble()
    with pytest.raises(cubist.CubistError, match="seed must"):
        cubist.scramble(seed=2**64)


def test_check_fills_in_blanks():
    assert cubist.check("?" + HARD[1:]) == HARD


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("D" + SOLVED[1:], {"code": "wrong_counts", "repair": SOLVED, "stickers": (0,)}),
        ("R U\nF Q", {"code": "bad_notation", "line": 2, "column": 3, "repair": None}),
        ("R\0U", {"code": "bad_notation"}),
        ("R \ud800", {"code": "bad_notation"}),
        pytest.param("R " * 50_001, {"code": "limit_exceeded"}, id="long"),
    ],
)
def test_check_says_what_is_wrong_and_where(text, facts):
    with pytest.raises(cubist.CubistError) as caught:
        cubist.check(text)
    assert {name: getattr(caught.value, name) for name in facts} == facts


def texts_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_notebook_shows_a_net_even_of_an_illegal_cube():
    def fills(cube):
        boxes = ElementTree.fromstring(cubist.Facelets(cube)._repr_svg_()).findall(".//{*}rect")
        return [box.get("fill") for box in boxes]

    pairs = zip(fills(SOLVED), fills("D" + SOLVED[1:]), strict=True)
    assert sum(before != after for before, after in pairs) == 1


def test_a_notebook_shows_each_move_of_a_short_solution():
    captions = texts_in(cubist.solve("R U")._repr_svg_())
    assert {"Solved in 2 moves", "1. U'", "2. R'"} <= set(captions)
    assert cubist.solve(HARD, method="pochmann")._repr_svg_() is None
