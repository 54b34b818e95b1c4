import pickle

import numpy as np
import pytest
from support import TWISTED

import cubist


def test_a_cube_is_a_value():
    cube = cubist.Cube("R U")
    assert cube == cubist.Cube().after("R").after("U") == pickle.loads(pickle.dumps(cube))
    assert len({cube, cubist.Cube(cube.facelets), cubist.Cube()}) == 2
    assert (cube.size, cube.is_solved, cube.after("U' R' x").is_solved) == (3, False, True)
    with pytest.raises(cubist.CubistError, match="twisted"):
        cubist.Cube(TWISTED)


def test_pieces_are_in_kociembas_numbering():
    pieces = cubist.Cube("F").pieces
    assert pieces["corners"] == ((1, 5, 2, 3, 0, 4, 6, 7), (1, 2, 0, 0, 2, 1, 0, 0))
    assert pieces["edges"].permutation == (0, 9, 2, 3, 4, 8, 6, 7, 1, 5, 10, 11)
    assert pieces["edges"].orientation == (0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0)
    assert cubist.Cube("y").pieces["fixed_centres"].permutation == (0, 5, 1, 3, 2, 4)


def test_a_big_cube_has_wings_and_centres_that_look_alike():
    pieces = cubist.Cube("2R", size=4).pieces
    assert list(pieces) == ["corners", "wings_2", "centres_2_2"]
    assert sum(slot != piece for slot, piece in enumerate(pieces["wings_2"].permutation)) == 4
    assert pieces["centres_2_2"].permutation[:4] == (0, 8, 0, 8)


@pytest.mark.parametrize("size", range(2, 8))
def test_moves_on_arrays_agree_with_apply(size):
    moves = ["R", "U'", "F2", "x", f"{max(size - 1, 2)}Lw", "[R, U]"]
    choices = np.random.default_rng(size).integers(len(moves), size=(20, 6))
    solved = np.tile(cubist.Cube(size=size).to_array(), (20, 1))
    mixed = cubist.apply_many(moves, solved, choices)
    assert mixed.dtype == np.uint8
    for row, picks in zip(mixed, choices, strict=True):
        cube = cubist.Cube(" ".join(moves[i] for i in picks), size=size)
        assert row.tolist() == cube.to_array().tolist()
    assert (cubist.apply_many("R U", solved) == cubist.Cube("R U", size=size).to_array()).all()
    assert (cubist.apply_many(moves, solved, [0] * 20) == cubist.apply_many("R", solved)).all()


def test_arrays_that_do_not_fit_are_refused():
    cubes = np.zeros((2, 54))
    with pytest.raises(cubist.CubistError, match="not 53"):
        cubist.apply_many("R", cubes[:, :53])
    with pytest.raises(ValueError, match="from 0 to 1"):
        cubist.apply_many(["R", "U"], cubes, [0, -1])
    with pytest.raises(ValueError, match="shape"):
        cubist.apply_many(["R", "U"], cubes, [0, 1, 1])
    with pytest.raises(TypeError, match="choices"):
        cubist.apply_many(["R", "U"], cubes)
