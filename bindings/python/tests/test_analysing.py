import pickle

import pytest

import cubist

SUNE = "R U R' U R U2 R'"


def test_a_solve_has_stages_with_cases_and_bests():
    solution = f"F R U R' U' F' // edges\n{SUNE} // corners"
    found = cubist.analyse(f"({solution}\n)'", solution)
    assert (found.method, found.solved, found.face_turns, found.left) == ("cfop", True, 13, None)
    assert [(stage.name, stage.skipped) for stage in found.stages] == [
        ("F2L", True),
        ("OLL", False),
        ("PLL", True),
    ]
    oll = found.stages[1]
    assert oll.looks[1] == cubist.Look(SUNE, 7, 7, "OLL 27 (Sune)")
    assert oll.best.optimal
    assert oll.best.face_turns == oll.best.lower_bound < 13
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_slip_is_found():
    found = cubist.analyse(f"({SUNE})'\nR U R' U' R U2 R'")
    assert not found.solved
    assert (found.left.correction.number, found.left.correction.meant) == (4, "U")
    assert cubist.is_solved(cubist.apply(f"{found.moves} {found.left.moves}", cube=found.cube))


def test_a_fault_in_the_solution_has_its_place():
    with pytest.raises(cubist.CubistError, match="the solution: line 2") as caught:
        cubist.analyse("R U", "U'\nQ")
    assert (caught.value.code, caught.value.line) == ("bad_notation", 2)
