"""Arguments as the extension takes them, or an error that names the one that is wrong."""

import numbers
import os
from pathlib import Path
from typing import TypeAlias

from cubist import _core
from cubist._types import CubistError

Folder: TypeAlias = str | os.PathLike[str]


def invalid(message: str) -> CubistError:
    return CubistError("invalid_argument", message)


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def text(name: str, value: object) -> bytes:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    # The core says where the text is broken.
    return value.encode("utf-8", "surrogatepass")


def whole(name: str, value: object, least: int, most: int) -> int:
    if not isinstance(value, numbers.Integral):
        raise wrong_type(name, "an integer", value)
    if not least <= int(value) <= most:
        raise invalid(f"{name} must be from {least} to {most}, not {value}")
    return int(value)


def size_or_any(value: object) -> int | None:
    return None if value is None else whole("size", value, 2, 7)


def folder(tables: Folder | None) -> bytes:
    if tables is None:
        return _core.default_tables()
    if not isinstance(tables, str | os.PathLike):
        raise wrong_type("tables", "the path of a folder", tables)
    if "\0" in str(tables):
        raise invalid("the path of the tables has a zero in it")
    return os.fsencode(Path(tables).expanduser().absolute())
