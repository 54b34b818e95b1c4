import numpy as np
import pytest
from support import HARD

import cubist

CUBE = HARD.translate(str.maketrans("URFDLB", "WRGYOB"))
PAINTS = {
    "W": (240, 240, 240),
    "R": (200, 20, 40),
    "G": (0, 160, 70),
    "Y": (250, 220, 0),
    "O": (255, 120, 0),
    "B": (0, 70, 190),
    "?": (128, 128, 128),
}


def faces(cube, side):
    """Each face, as stickers of `side` pixels on black plastic."""
    layers = round((len(cube) / 6) ** 0.5)
    gap = side // 12
    for face in np.array([PAINTS[c] for c in cube], np.uint8).reshape(6, layers, layers, 3):
        cells = [[np.tile(paint, (side, side, 1)) for paint in row] for row in face]
        framed = np.pad(cells, [(0, 0), (0, 0), (gap, gap), (gap, gap), (0, 0)])
        yield np.vstack([np.hstack(row) for row in framed])


def on_table(picture, margin):
    return np.pad(picture, [(margin, margin), (margin, margin), (0, 0)], constant_values=170)


def net(cube=CUBE):
    up, right, front, down, left, back = faces(cube, 24)
    gap = np.full_like(up, 170)
    rows = [[gap, up, gap, gap], [left, front, right, back], [gap, down, gap, gap]]
    return on_table(np.vstack([np.hstack(row) for row in rows]), 20)


def photos():
    return [np.rot90(on_table(face, 90), turns) for turns, face in enumerate(faces(CUBE, 72))]


def corner(moves="", cube=CUBE):
    """U, F and R after the moves, seen from afar along the cube's diagonal."""
    up, right, front, *_ = faces(cubist.apply(moves, cube=cube), 24)
    x, y, z = np.array([(52, 30), (0, -60), (-52, 30)])
    picture = np.full((180, 200, 3), 170, np.uint8)
    places = np.indices(picture.shape[:2])[::-1].transpose(1, 2, 0) - (100, 90)
    for face, start, across, down in [(up, y, x, z), (front, y + z, x, -y), (right, 0, -z, -y)]:
        shares = (places - start) @ np.linalg.inv([across, down])
        inside = ((shares >= 0) & (shares < 1)).all(axis=2)
        columns, rows = (shares[inside] * len(face)).astype(int).T
        picture[inside] = face[rows, columns]
    return picture


def in_every_grip(cube):
    tops, fronts = ["", "x", "x2", "x'", "z", "z'"], ["", "y", "y2", "y'"]
    return [cubist.apply(f"{top} {front}", cube=cube) for top in tops for front in fronts]


def hold(scanner, picture, start):
    return [scanner.feed(picture, start + frame / 10) for frame in range(7)]


def refusal(*pictures, **options):
    with pytest.raises(cubist.CubistError) as caught:
        cubist.scan(*pictures, **options)
    return caught.value


LAYOUTS = {
    "plain": lambda rgb: rgb,
    "rgba": lambda rgb: np.dstack([rgb, np.full(rgb.shape[:2], 255, np.uint8)]),
    "fortran": np.asfortranarray,
    "bgr turned round": lambda rgb: rgb[..., ::-1].copy()[..., ::-1],
    "bottom up": lambda rgb: rgb[::-1].copy()[::-1],
    "every other column": lambda rgb: rgb.repeat(2, axis=1)[:, ::2],
    "read-only, without NumPy": lambda rgb: memoryview(rgb.tobytes()).cast("B", rgb.shape),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_net_is_read_in_any_memory_layout(layout):
    assert cubist.scan(LAYOUTS[layout](net())) == CUBE


def test_transparent_pixels_are_not_read():
    picture = LAYOUTS["rgba"](net())
    picture[..., 3] = 0
    assert refusal(picture).code == "no_cube_found"


def test_a_net_of_the_other_size_is_refused():
    pocket = cubist.apply("R U F").translate(str.maketrans("URFDLB", "WRGYOB"))
    pocket = "".join(pocket[9 * face + corner] for face in range(6) for corner in (0, 2, 6, 8))
    assert cubist.scan(net(pocket)) == pocket
    assert refusal(net(pocket), size=3).code == "wrong_length"


def test_six_photos_are_read_in_any_order_and_rotation():
    assert cubist.scan(*np.stack(photos()[::-1])) in in_every_grip(CUBE)


def test_two_photos_of_corners_are_read():
    assert cubist.scan(np.rot90(corner("x2 y'")), corner()) == CUBE
    assert "with the yellow centre is still unseen" in str(refusal(corner(), corner("y2")))


def test_a_big_cube_is_read_from_a_net_and_from_photos():
    moves = "Rw U F2 Uw' L D Fw R' B Uw2 F' Rw D' B2 L Fw' U R"
    big = cubist.apply(moves, size=4).translate(str.maketrans("URFDLB", "WRGYOB"))
    assert cubist.scan(net(big)) == big
    assert cubist.scan(*[on_table(face, 60) for face in faces(big, 36)][::-1]) in in_every_grip(big)


def test_a_cube_is_read_as_it_is_turned_in_the_hand():
    scanner = cubist.HandScanner()
    view = hold(scanner, corner(), 0)[-1]
    assert (view.is_sure, view.unseen_faces, view.unseen_centres) == (False, 3, "YOB")
    assert view.advice.startswith("Keep turning the cube")
    assert np.allclose(np.mean(view.outlines, axis=(0, 1)), (100, 90), atol=3)
    with pytest.raises(cubist.CubistError, match="still unseen"):
        scanner.result()
    assert hold(scanner, corner("x2 y'"), 2)[-1].is_sure
    assert scanner.result() == CUBE


def test_a_turned_layer_starts_a_hand_scan_again():
    scanner = cubist.HandScanner(size=3)
    views = hold(scanner, corner(), 0) + hold(scanner, corner("U"), 0.7)
    assert sum(view.has_restarted for view in views) == 1


def test_a_hand_scan_checks_its_arguments():
    with pytest.raises(cubist.CubistError, match="size must be from 2 to 3"):
        cubist.HandScanner(size=4)
    scanner = cubist.HandScanner()
    with pytest.raises(cubist.CubistError, match="the frame is grey"):
        scanner.feed(corner()[..., 0], 0)
    with pytest.raises(cubist.CubistError, match="must be a finite number"):
        scanner.feed(corner(), float("nan"))
    with pytest.raises(TypeError, match="seconds must be a number"):
        scanner.feed(corner(), "now")


def test_a_nearly_solved_cube_needs_a_look_or_a_stated_order():
    cube = cubist.apply("R U' R U R U R U' R' U' R2").translate(str.maketrans("URFDLB", "WRGYOB"))
    pictures = [on_table(face, 90) for face in faces(cube, 72)]
    error = refusal(*pictures)
    assert error.code == "ambiguous_scan"
    assert str(error).endswith("look at the front of the top-front edge.")
    assert error.candidates[error.clues.index("orange")] == cube
    assert cubist.scan(*pictures, in_order=True) == cube


def test_a_mirrored_net_comes_with_a_warning():
    with pytest.warns(UserWarning, match="mirror image"):
        cubist.scan(net()[:, ::-1])


def test_a_bad_photo_is_named():
    pictures = photos()
    pictures[3] = pictures[0]
    assert "photo 4 shows the same face as photo 1" in str(refusal(*pictures))
    pictures[3] = pictures[0][..., 0]
    assert str(refusal(*pictures)).startswith("photo 4 is grey")


def test_an_illegal_net_comes_with_its_fault():
    flipped = list(CUBE)
    flipped[7], flipped[19] = flipped[19], flipped[7]
    assert refusal(net(flipped)).code == "flipped_edge"


def test_a_net_that_fits_two_cubes_offers_both():
    error = refusal(net(["?" if i in (5, 7, 10, 19) else c for i, c in enumerate(CUBE)]))
    assert error.code in ("ambiguous_scan", "unsure_scan")
    assert CUBE in error.candidates
    assert len(error.candidates) > 1


@pytest.mark.parametrize(
    ("picture", "code", "words"),
    [
        (np.zeros((9, 9), np.uint8), "bad_image", "is grey"),
        (np.zeros((9, 9, 1), np.uint8), "bad_image", "is grey"),
        (np.zeros((3, 9, 9), np.uint8), "bad_image", "the shape (3, 9, 9)"),
        (b"\x89PNG", "bad_image", "the shape (4,)"),
        (np.zeros((0, 9, 3), np.uint8), "bad_image", "no pixels"),
        (np.zeros((9, 9, 3)), "bad_image", "holds float64"),
        (np.zeros((9, 9, 3), np.int8), "bad_image", "holds int8"),
        (np.zeros((1, 1, 3), np.uint8), "no_cube_found", ""),
        (np.broadcast_to(np.uint8(0), (2**32 + 1, 9, 3)), "limit_exceeded", "megapixels"),
    ],
)
def test_what_is_no_picture_is_refused(picture, code, words):
    error = refusal(picture)
    assert error.code == code
    assert words in str(error)


def test_what_is_no_array_is_refused():
    with pytest.raises(TypeError, match=r"scan\(\*photos\)"):
        cubist.scan(photos())
    with pytest.raises(TypeError, match="not str"):
        cubist.scan("net.png")
    assert "give one net, or two or more photos" in str(refusal())


def test_any_number_of_photos_is_taken():
    assert "still unseen" in str(refusal(*photos()[:2]))
    assert len(cubist.scan(*photos(), photos()[0])) == 54
