"""A cube as a value, and moves on many cubes at once."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cubist import _arguments, _core, _cubes
from cubist._types import Facelets

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


class Orbit(NamedTuple):
    """The pieces that turns can exchange with one another, by the slots that they lie in."""

    permutation: tuple[int, ...]
    """For each slot, where its piece belongs. Centres that look alike share their first slot."""
    orientation: tuple[int, ...]
    """A corner's clockwise twists or an edge's flips. Other pieces have 0."""


@dataclass(frozen=True, init=False)
class Cube:
    """A legal cube of any size, in fixed space. It is immutable and hashable."""

    facelets: Facelets

    def __init__(self, cube: str = "", *, size: int | None = None) -> None:
        """Takes what `check` does: facelets, or a scramble of the solved cube."""
        object.__setattr__(self, "facelets", _cubes.check(cube, size=size))

    @property
    def size(self) -> int:
        return _core.size_with(len(self.facelets))

    @property
    def is_solved(self) -> bool:
        return _cubes.is_solved(self.facelets, input="facelets")

    @property
    def pieces(self) -> dict[str, Orbit]:
        """Each orbit by name, such as "corners" and "edges", which are in Kociemba's numbering."""
        return {
            name: Orbit(tuple(permutation), tuple(orientation))
            for name, permutation, orientation in _core.pieces(self.facelets)
        }

    def after(self, moves: str) -> "Cube":
        return Cube(_cubes.apply(moves, cube=self.facelets))

    def to_array(self) -> "NDArray[Any]":
        """For each sticker, the face that it belongs on, from 0 to 5 in the order URFDLB."""
        import numpy

        return numpy.array(_core.face_numbers(self.facelets), dtype=numpy.uint8)


def apply_many(
    moves: str | Sequence[str], cubes: "ArrayLike", choices: "ArrayLike | None" = None
) -> "NDArray[Any]":
    """Makes moves on many cubes at once, and gives a new NumPy array of the same shape and type.

    cubes: their stickers, along the last axis. They are only moved, so they may be any labels.
    moves: the moves for all the cubes, or a list from which `choices` picks.
    choices: an index into that list for each cube, or a row of them to be made in turn.
    """
    import numpy

    stickers = numpy.asarray(cubes)
    size = _core.size_with(stickers.shape[-1] if stickers.ndim > 0 else 0)
    if isinstance(moves, str) != (choices is None):
        raise TypeError("give moves as one text, or as a list together with choices")
    if isinstance(moves, str):
        return stickers.take(_sources(size, moves), axis=-1)

    picks = numpy.asarray(choices)
    if picks.dtype.kind not in "iu":
        raise TypeError(f"choices must be integers, not {picks.dtype}")
    if picks.shape == stickers.shape[:-1]:
        picks = picks[..., None]
    if picks.shape[:-1] != stickers.shape[:-1]:
        raise ValueError(f"choices of shape {picks.shape} do not fit cubes of {stickers.shape}")
    if picks.size > 0 and not 0 <= picks.min() <= picks.max() < len(moves):
        raise ValueError(f"choices must be from 0 to {len(moves) - 1}")
    table = numpy.array([_sources(size, each) for each in moves], dtype=numpy.int16)
    result = stickers.copy()
    for step in range(picks.shape[-1]):
        result = numpy.take_along_axis(result, table[picks[..., step]], axis=-1)
    return result


@functools.lru_cache(maxsize=1024)
def _sources(size: int, moves: str) -> list[int]:
    return _core.sticker_sources(size, _arguments.text("moves", moves))
