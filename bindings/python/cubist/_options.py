"""The options' types. The core's table of options decides what is taken, and checks the values."""

import functools
import numbers
from collections.abc import Mapping
from typing import Literal, TypeAlias, TypedDict

from cubist import _arguments, _core

Method: TypeAlias = Literal[
    "two-phase", "optimal", "beginner", "pochmann", "reduction", "cfop", "roux"
]
Metric: TypeAlias = Literal["htm", "qtm", "axial", "axial-qtm", "stm"]


class CubeOptions(TypedDict, total=False):
    size: int | None
    input: Literal["facelets", "moves", "mask"] | None
    order: str | None
    lowercase: Literal["wide", "inner"] | None


class SimplifyOptions(TypedDict, total=False):
    size: int | None
    lowercase: Literal["wide", "inner"] | None
    no_rotations: bool


class ScrambleOptions(TypedDict, total=False):
    size: int | None
    seed: int | None
    moves: int | None
    subset: str | None
    faces: str | None
    threads: int | None


class AnalyseOptions(TypedDict, total=False):
    method: Literal["cfop", "roux"] | None
    size: int | None
    input: Literal["facelets", "moves"] | None
    order: str | None
    threads: int | None


class SolveOptions(CubeOptions, total=False):
    method: Method
    target: str | None
    max_length: int | None
    seconds: float | None
    metric: Metric
    faces: str | None
    all: bool
    goal: str | None
    on: str | None
    count: int | None
    up_to: int | None
    rank: Literal["length", "fingers"] | None
    direct: bool
    free_auf: bool
    niss: bool
    picture: bool
    centres: str | None
    table_size: Literal["small", "large"] | None
    memory: int | str | None
    threads: int | None
    cross: str | None
    block: str | None
    edge_buffer: str | None
    corner_buffer: str | None
    letters: str | None
    edge_breaks: str | None
    corner_breaks: str | None


_kinds = functools.cache(_core.option_kinds)


def encode(command: str, options: Mapping[str, object]) -> "_core._Options":
    """The options as the core takes them. One that is None keeps its default."""
    kinds = _kinds(command)
    for name in options:
        if name not in kinds:
            raise TypeError(f"{command}() got an unexpected keyword argument {name!r}")
    return [
        (name, *_encode(name, kinds[name], value))
        for name, value in options.items()
        if value is not None
    ]


def _encode(name: str, kind: _core.Kind, value: object) -> tuple[bytes, _core.Type]:
    if kind == _core.Kind.FLAG:
        if not isinstance(value, bool):
            raise _arguments.wrong_type(name, "True or False", value)
        return (b"true" if value else b"false"), _core.Type.BOOLEAN
    if kind == _core.Kind.DURATION:
        if not isinstance(value, numbers.Real):
            raise _arguments.wrong_type(name, "a number", value)
        return repr(float(value)).encode(), _core.Type.NUMBER
    if kind == _core.Kind.TEXT or (kind == _core.Kind.BYTES and isinstance(value, str)):
        return _arguments.text(name, value), _core.Type.STRING
    if not isinstance(value, numbers.Integral):
        raise _arguments.wrong_type(name, "an integer", value)
    return str(int(value)).encode(), _core.Type.NUMBER
