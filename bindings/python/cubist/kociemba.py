"""A drop-in for the `solve` of the `kociemba` package: `from cubist import kociemba`."""

import re
import time

from cubist import _arguments, _cubes, _solving
from cubist._types import CubistError

__all__ = ["solve"]

_PATIENCE_SECONDS = 1000


class _Deadline:
    def __init__(self) -> None:
        self._end = time.monotonic() + _PATIENCE_SECONDS

    def is_set(self) -> bool:
        return time.monotonic() >= self._end


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """Gives at most `max_depth` moves that solve a cube or make the pattern, as in "R U2 F'".

    Each cube is 54 of the letters URFDLB. It raises `ValueError` for anything else, for a cube
    that cannot be solved, and if no solution is short enough.
    """
    cube = _facelets("cubestring", cubestring)
    target = None if patternstring is None else _facelets("patternstring", patternstring)
    return _solving.solve(cube, target=target, max_length=max_depth, cancel=_Deadline()).moves


def _facelets(name: str, given: str) -> str:
    """Programs rely on the refusal of scrambles, colours and blanks, which Cubist would read."""
    _arguments.text(name, given)
    if stray := re.search("[^URFDLB]", given.rstrip()):
        raise CubistError("bad_notation", f"{name} has {stray[0]!r}, which is not one of URFDLB")
    return _cubes.check(given.rstrip(), size=3, input="facelets")
