import numbers
import threading
import warnings
from dataclasses import dataclass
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
    return _result(_core.scan(pixels, size, bool(in_order)), size)


@dataclass(frozen=True)
class HandView:
    """What to show with a frame."""

    is_sure: bool
    """Whether the cube is read, so that `result()` gives it."""
    advice: str
    """A sentence that says what is missing."""
    has_restarted: bool
    """Whether this frame showed that a layer was turned. All that was seen before is dropped."""
    unseen_faces: int
    unseen_centres: str
    """The letters of those faces' centres, or empty if they cannot be told."""
    outlines: tuple[tuple[tuple[float, float], ...], ...]
    """The four corners of each face in view, as (x, y) in the frame's pixels."""


class HandScanner:
    """Reads a 3x3x3 or a 2x2x2 that is turned over before a camera, in any order."""

    def __init__(self, *, size: int | None = None) -> None:
        self._size = None if size is None else _arguments.whole("size", size, 2, 3)
        self._scanner = _core.HandScanner(self._size)
        self._lock = threading.Lock()

    def feed(self, frame: object, seconds: float) -> HandView:
        """Takes a picture as `scan` does, and its time on any clock. Frames may be skipped."""
        time: object = seconds
        if not isinstance(time, numbers.Real):
            raise _arguments.wrong_type("seconds", "a number", time)
        pixels = _pixels("the frame", frame)
        with self._lock:
            return HandView(*self._scanner.feed(pixels, float(time)))

    def result(self) -> Facelets:
        """The cube, in the letters WRGYOB. Until it is sure, this raises `CubistError`."""
        with self._lock:
            scanned = self._scanner.scan()
        return _result(scanned, self._size)


def _result(scanned: "_core._Scan", size: int | None) -> Facelets:
    stickers, warning, candidates, look_at, error = scanned
    if error is not None:
        error.candidates = tuple(Facelets(colours) for colours, _ in candidates)
        error.clues = tuple(clue for _, clue in candidates)
        if look_at:
            error.args = (error.code, f"{error}. {look_at}")
        raise error
    if warning:
        warnings.warn(warning, stacklevel=3)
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
