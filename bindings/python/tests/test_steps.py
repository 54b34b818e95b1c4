import cubist

MIXED = "B' L2 D2 B2 L' D2 U2 L' R2 D2 U2 F L' B2 L D B2 R' U'"


def test_a_goal_is_compared_on_every_colour():
    found = cubist.solve(MIXED, goal="cross", on="any")
    assert (len(found.places), found.complete) == (6, True)
    assert found.places[0] == cubist.Place(found.on, found.colours, found.moves, found.length)


def test_a_list_that_is_stopped_says_so():
    found = cubist.solve("R U", faces="R,U,F", up_to=100, seconds=0.1)
    assert (found.solutions[0], found.complete) == ("U' R'", False)


def test_moves_on_the_inverse_are_not_pictured():
    found = cubist.solve("R (F)", goal="eo", niss=True)
    assert (found.moves, found._repr_svg_()) == ("(F)", None)


def test_a_subset_keeps_the_rest_solved():
    assert cubist.solve(cubist.scramble(subset="pll", seed=1), goal="oll").length == 0
