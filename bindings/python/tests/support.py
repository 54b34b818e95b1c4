import subprocess
import sys
from pathlib import Path

import cubist

ROOT = Path(__file__).resolve().parents[3]
SOLVED = "".join(face * 9 for face in "URFDLB")
HARD = "RDLFUBDLFRRFDRBUFDRUDDFRRLBFDLBDLFRLURBFLFLUUUBBLBUBUD"
TWISTED = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
# It needs 20 moves, so a search for 19 or for a proof does not end while a test runs.
SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"


def data_lines(name):
    return (ROOT / "tests/data" / name).read_text().splitlines()


def solves(moves, cube):
    return cubist.apply(moves, cube=cube) == SOLVED


def run_python(*arguments, **options):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
