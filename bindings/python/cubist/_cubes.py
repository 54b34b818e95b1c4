import functools

from cubist import _arguments, _core
from cubist._types import Facelets

_scrambler = functools.lru_cache(maxsize=4)(_core.Scrambler)


def check(cube: str, *, size: int | None = None) -> Facelets:
    """Gives a cube's facelets, with any "?" filled in, or raises why it cannot be solved."""
    return Facelets(_core.check(_arguments.text("cube", cube), _arguments.size_or_any(size), False))


def apply(moves: str, *, cube: str = "", size: int | None = None) -> Facelets:
    """Gives the facelets after some moves, made on `cube` or else on a solved one.

    They are in fixed space: slices and rotations move the centres.
    """
    return Facelets(_core.apply(check(cube, size=size), _arguments.text("moves", moves)))


def scramble(
    *, size: int = 3, seed: int | None = None, tables: _arguments.Folder | None = None
) -> str:
    """Gives a WCA-style random-state scramble. A seed fixes the position on every platform."""
    if seed is not None:
        seed = _arguments.whole("seed", seed, 0, 2**64 - 1)
    return _scrambler(_arguments.whole("size", size, 2, 3), _arguments.folder(tables)).make(seed)
