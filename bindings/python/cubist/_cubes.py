import json
import warnings
from collections.abc import Mapping
from typing import Any, Unpack

from cubist import _arguments, _core, _options
from cubist._options import CubeOptions, SimplifyOptions
from cubist._types import Facelets, Simplified


def check(cube: str, **options: Unpack[CubeOptions]) -> Facelets:
    """Gives a cube's facelets, with any "?" filled in, or raises why it cannot be solved.

    size: a scramble is of this size, from 2 to 7, and facelets of another are refused.
    input: read the cube as "facelets" or as "moves", whatever it looks like.
    order: that of the faces in facelets, such as "ULFRBD", or "rows".
    """
    return Facelets(_answer("check", _arguments.text("cube", cube), options)["facelets"])


def is_solved(cube: str, **options: Unpack[CubeOptions]) -> bool:
    """Whether every face shows one colour. It takes and raises what `check` does."""
    return bool(_answer("check", _arguments.text("cube", cube), options)["solved"])


def apply(moves: str, *, cube: str = "", **options: Unpack[CubeOptions]) -> Facelets:
    """Gives the facelets after some moves, made on `cube` or else on a solved one.

    They are in fixed space: slices and rotations move the centres. The options are as for `check`.
    """
    given: dict[str, object] = {**options, "cube": None if cube == "" else cube}
    return Facelets(_answer("apply", _arguments.text("moves", moves), given)["cube"])


def simplify(moves: str, **options: Unpack[SimplifyOptions]) -> Simplified:
    """Merges and cancels moves.

    size: that of the cube, from 2 to 7.
    no_rotations: also rewrite rotations, wide moves and slices as face turns.
    """
    answer = _answer("simplify", _arguments.text("moves", moves), options)
    return Simplified(answer["moves"], answer["length"], answer["lengths"])


def _answer(command: str, text: bytes, options: Mapping[str, object]) -> Any:
    answer = json.loads(_core.answer(command, text, _options.encode(command, options)))
    for note in answer.get("notes", ()):
        warnings.warn(note, stacklevel=3)
    return answer
