from typing import TypeAlias

from cubist._types import Cancel, CubistError

# name, purpose, moves, memo, steps
_Stage: TypeAlias = tuple[str, str, str, str | None, list[tuple[str, str]]]
# cube, moves, length, optimal, lower bound, note, stages
_Answer: TypeAlias = tuple[str, str, int, bool, int, str, list[_Stage]]

class Solvers:
    def __init__(
        self, method: bytes, metric: bytes, faces: bytes | None, tables: bytes, /
    ) -> None: ...
    def solve(
        self,
        cubes: list[bytes],
        target: bytes | None,
        size: int | None,
        max_length: int | None,
        seconds: float | None,
        threads: int,
        cancel: Cancel | None,
        /,
    ) -> list[_Answer | CubistError]: ...

class Scrambler:
    def __init__(self, size: int, tables: bytes, /) -> None: ...
    def make(self, seed: int | None, /) -> str: ...

def default_tables() -> bytes: ...
def check(cube: bytes, size: int | None, only_facelets: bool, /) -> str: ...
def apply(stickers: str, moves: bytes, /) -> str: ...
def scan(
    pictures: list[memoryview], size: int | None, in_order: bool, /
) -> tuple[str, str, list[tuple[str, str]], str, CubistError | None]: ...
def svg(stickers: str, moves: str, /) -> str: ...
