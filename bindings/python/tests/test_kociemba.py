import inspect

import pytest
from support import HARD, SOLVED, SUPERFLIP, TWISTED, data_lines, solves

import cubist
from cubist import kociemba


def test_the_signature_is_the_originals():
    parameters = inspect.signature(kociemba.solve).parameters.values()
    assert [(parameter.name, parameter.default) for parameter in parameters] == [
        ("cubestring", inspect.Parameter.empty),
        ("patternstring", None),
        ("max_depth", 24),
    ]


def test_it_gives_a_plain_string_of_face_turns():
    for cube in data_lines("random200.facelets")[:20]:
        moves = kociemba.solve(cube + "\n")
        assert type(moves) is str
        assert all(move[0] in "URFDLB" and move[1:] in ("", "2", "'") for move in moves.split(" "))
        assert solves(moves, cube)
    assert kociemba.solve(SOLVED) == ""


def test_the_pattern_is_reached_from_the_cube():
    pattern = cubist.apply("R U F")
    moves = kociemba.solve(HARD, pattern, 20)
    assert cubist.apply(moves, cube=HARD) == pattern
    assert len(moves.split()) <= 20


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ([""], "wrong_length"),
        (["RUF"], "wrong_length"),
        ([SOLVED + "U"], "wrong_length"),
        (["U" * 54], "repeated_centre"),
        ([cubist.apply("R", size=2)], "wrong_length"),
        (["R U"], "bad_notation"),
        ([HARD.lower()], "bad_notation"),
        (["?" + HARD[1:]], "bad_notation"),
        ([HARD.replace("U", "W")], "bad_notation"),
        ([TWISTED], "twisted_corner"),
        ([HARD, TWISTED], "twisted_corner"),
        ([HARD, None, 5], "no_solution"),
    ],
)
def test_what_it_refuses_is_a_value_error(arguments, code):
    with pytest.raises(ValueError, match=r"\w") as caught:
        kociemba.solve(*arguments)
    assert caught.value.code == code


def test_it_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr(kociemba, "_PATIENCE_SECONDS", 0.1)
    with pytest.raises(cubist.CubistError):
        kociemba.solve(cubist.apply(SUPERFLIP), max_depth=19)
