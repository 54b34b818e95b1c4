import json
from dataclasses import dataclass, fields
from typing import Any, Literal, TypeVar, Unpack

from cubist import _arguments, _options
from cubist._options import AnalyseOptions
from cubist._solving import folder_at
from cubist._types import Facelets


@dataclass(frozen=True)
class _Counted:
    moves: str
    slice_turns: int
    face_turns: int


@dataclass(frozen=True)
class Best(_Counted):
    """The shortest known way through a stage, from the same position and grip."""

    source: Literal["search", "sheet", "own"]
    """A search, the usual algorithm for the case, or the person's own moves."""
    pieces: str | None
    """What it solves, which may be another pair than the person's."""
    optimal: bool
    """True only if it was proved that the stage's moves allow nothing shorter."""
    lower_bound: int
    """In face turns, or for Roux in slice turns."""


@dataclass(frozen=True)
class Look(_Counted):
    """One algorithm of a stage that took two."""

    case: str


@dataclass(frozen=True)
class AnalysedStage(_Counted):
    """A part of a person's solution."""

    name: str
    pieces: str | None
    """By their colours, such as "green-red pair"."""
    case: str | None
    """Such as "OLL 27 (Sune)"."""
    finished: bool
    skipped: bool
    cancels: bool
    """Whether its last move and the next stage's first were made as one."""
    looks: tuple[Look, ...]
    """Empty unless there were two."""
    best: Best | None


@dataclass(frozen=True)
class Correction:
    """One change of one move, with which the solution solves the cube."""

    number: int
    """Which move, from 1."""
    written: str | None
    meant: str | None
    text: str


@dataclass(frozen=True)
class Remainder(_Counted):
    """What a solution leaves undone. Its moves finish the cube."""

    reached: str | None
    """The last stage that was finished."""
    pieces: tuple[str, ...]
    correction: Correction | None


@dataclass(frozen=True)
class Analysis(_Counted):
    """What was found in a person's solution."""

    cube: Facelets
    """Where it starts."""
    method: Literal["cfop", "roux"] | None
    solved: bool
    inspection: str
    """The rotations before the first turn."""
    stages: tuple[AnalysedStage, ...]
    left: Remainder | None
    notes: tuple[str, ...]
    """What to know about how the scramble was read."""


def analyse(
    scramble: str,
    solution: str | None = None,
    *,
    tables: _arguments.Folder | None = None,
    **options: Unpack[AnalyseOptions],
) -> Analysis:
    """Finds the method, stages and cases of a solve, and the best there was for each stage.

    scramble: or facelets. Without a `solution`, that follows on the next lines.
    solution: as a reconstruction writes it, with comments and rotations.
    method: "cfop" or "roux", in place of the one that fits.
    tables: their folder, in place of the one that the command line uses.
    """
    encoded = _options.encode("analyse", {**options, "solution": solution})
    text = _arguments.text("the scramble", scramble)
    answer = json.loads(folder_at(_arguments.folder(tables)).analyse(text, encoded))
    return _made(
        Analysis,
        answer,
        cube=Facelets(answer["cube"]),
        stages=tuple(map(_stage, answer["stages"])),
        left=answer["left"] and _remainder(answer["left"]),
        notes=tuple(answer.get("notes", ())),
    )


_Made = TypeVar("_Made", Analysis, AnalysedStage, Best, Correction, Look, Remainder)


def _made(kind: type[_Made], answer: Any, **converted: Any) -> _Made:
    given = {**answer, **converted}
    return kind(**{field.name: given[field.name] for field in fields(kind)})


def _stage(stage: Any) -> AnalysedStage:
    looks = tuple(_made(Look, look) for look in stage["looks"])
    best = stage["best"] and _made(Best, stage["best"])
    return _made(AnalysedStage, stage, looks=looks, best=best)


def _remainder(left: Any) -> Remainder:
    correction = left["correction"] and _made(Correction, left["correction"])
    return _made(Remainder, left, pieces=tuple(left["pieces"]), correction=correction)
