import warnings
from typing import Any

from cubist import _arguments, _core
from cubist._cubes import check
from cubist._types import CubistError, Facelets


def scan(*pictures: object, size: int | None = None, in_order: bool = False) -> Facelets:
    """Reads a cube from one picture of its net, or from photos in any order and rotation.

    Two photos of opposite corners are enough, as are six of one face each.

    A picture is an RGB or RGBA array of uint8, of shape (height, width, 3 or 4). The facelets are
    in the letters WRGYOB. Unless the reading is sure, it raises `CubistError`.

    `in_order` states that six photos are U, R, F, D, L and B, upright as in the net, which settles
    a nearly solved cube whose faces fit together in several ways.
    """
    size = _arguments.size_or_any(size)
    if not pictures:
        raise _arguments.invalid("give one net, or two or more photos")
    count = len(pictures)
    names = ["the picture"] if count == 1 else [f"photo {n + 1}" for n in range(count)]
    pixels = list(map(_pixels, names, pictures))
    stickers, warning, candidates, look_at, error = _core.scan(pixels, size, bool(in_order))
    if error is not None:
        error.candidates = tuple(Facelets(colours) for colours, _ in candidates)
        error.clues = tuple(clue for _, clue in candidates)
        if look_at:
            error.args = (error.code, f"{error}. {look_at}")
        raise error
    if warning:
        warnings.warn(warning, stacklevel=2)
    return check(stickers, size=size, input="facelets")


def _pixels(name: str, picture: Any) -> memoryview:
    if isinstance(picture, list | tuple):
        raise TypeError(
            f"{name} must be an array, not a list: for several photos, call scan(*photos)"
        )
    try:
        view = memoryview(picture)
    except TypeError:
        raise _arguments.wrong_type(name, "an array, such as NumPy's", picture) from None
    shape = view.shape or ()
    if len(shape) == 2 or (len(shape) == 3 and shape[2] in (1, 2)):
        problem = "is grey, and a scan needs its colours"
    elif len(shape) != 3 or shape[2] not in (3, 4):
        problem = f"has the shape {shape}, not (height, width, 3) or (height, width, 4)"
    elif 0 in shape:
        problem = "has no pixels"
    elif view.format.lstrip("@=<>!") != "B":
        kind = getattr(picture, "dtype", view.format)
        problem = f"holds {kind}, not uint8: scale it to 0..255, and convert it"
    else:
        return view
    raise CubistError("bad_image", f"{name} {problem}")
