import functools
from collections.abc import Iterable
from typing import Literal, TypeAlias

from cubist import _arguments, _core
from cubist._types import Cancel, CubistError, Facelets, Solution, Stage, Step

Method: TypeAlias = Literal["two-phase", "optimal", "beginner", "pochmann"]
Metric: TypeAlias = Literal["htm", "qtm", "axial", "axial-qtm"]

_solvers = functools.lru_cache(maxsize=8)(_core.Solvers)


def solve(
    cube: str,
    *,
    method: Method = "two-phase",
    target: str | None = None,
    max_length: int | None = None,
    seconds: float | None = None,
    size: int | None = None,
    metric: Metric = "htm",
    faces: str | None = None,
    threads: int | None = 1,
    cancel: Cancel | None = None,
    tables: _arguments.Folder | None = None,
) -> Solution:
    """Solves a cube that is given as facelets or as a scramble, or raises `CubistError`.

    target: the pattern to reach, in place of the solved cube.
    max_length: no longer solution will do.
    seconds: keep shortening the solution for this long, or until it is proved shortest.
    size: a scramble is of this size, and facelets of the other are refused.
    faces: turn only these, as in "U,R,F2".
    threads: None for every core.
    cancel: once this event is set, the best solution so far is returned.
    tables: their folder, in place of the one that the command line uses.
    """
    (outcome,) = solve_many(
        [cube],
        method=method,
        target=target,
        max_length=max_length,
        seconds=seconds,
        size=size,
        metric=metric,
        faces=faces,
        threads=threads,
        cancel=cancel,
        tables=tables,
    )
    if isinstance(outcome, CubistError):
        raise outcome
    return outcome


def solve_many(
    cubes: Iterable[str],
    *,
    method: Method = "two-phase",
    target: str | None = None,
    max_length: int | None = None,
    seconds: float | None = None,
    size: int | None = None,
    metric: Metric = "htm",
    faces: str | None = None,
    threads: int | None = None,
    cancel: Cancel | None = None,
    tables: _arguments.Folder | None = None,
) -> list[Solution | CubistError]:
    """Solves each cube as `solve` does, on every core. A refused cube has its error in its place.

    The limits are for each cube. Once `cancel` is set, those not begun get a "cancelled" error.
    """
    if isinstance(cubes, str):
        raise TypeError("cubes must be several cubes, not one string: for that, call solve")
    if cancel is not None and not hasattr(cancel, "is_set"):
        raise _arguments.wrong_type("cancel", "a threading.Event", cancel)
    solvers = _solvers(
        _arguments.text("method", method),
        _arguments.text("metric", metric),
        None if faces is None else _arguments.text("faces", faces),
        _arguments.folder(tables),
    )
    outcomes = solvers.solve(
        [_arguments.text("a cube", cube) for cube in cubes],
        None if target is None else _arguments.text("target", target),
        _arguments.size_or_any(size),
        None if max_length is None else _arguments.whole("max_length", max_length, 0, 2**31 - 1),
        None if seconds is None else _arguments.seconds(seconds),
        0 if threads is None else _arguments.whole("threads", threads, 1, 1024),
        cancel,
    )
    return [item if isinstance(item, CubistError) else _solution(item) for item in outcomes]


def _solution(answer: "_core._Answer") -> Solution:
    cube, moves, length, optimal, lower_bound, note, raw_stages = answer
    stages = tuple(
        Stage(name, purpose, turns, memo, tuple(Step(*step) for step in steps))
        for name, purpose, turns, memo, steps in raw_stages
    )
    return Solution(Facelets(cube), moves, length, optimal, lower_bound, note, stages)
