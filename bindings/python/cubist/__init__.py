"""A Rubik's Cube solver and scanner.

>>> import cubist
>>> cubist.solve("R U F' D2 L B").moves
"B' L' D2 F U' R'"
"""

from cubist._cubes import apply, check, scramble
from cubist._scanning import scan
from cubist._solving import solve, solve_many
from cubist._types import CubistError, Facelets, Solution, Stage, Step

__all__ = [
    "CubistError",
    "Facelets",
    "Solution",
    "Stage",
    "Step",
    "apply",
    "check",
    "scan",
    "scramble",
    "solve",
    "solve_many",
]

# Pickles and tracebacks must name them by where they are public.
for _type in (CubistError, Facelets, Solution, Stage, Step):
    _type.__module__ = __name__
