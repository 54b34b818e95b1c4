import math
import signal
import subprocess
import sys
import threading

import pytest
from support import SUPERFLIP, run_python, solves

import cubist


class SetOnceAsked(threading.Event):
    """Another Python thread sets it mid-search, which it can do only if the GIL is free."""

    def __init__(self, times=3):
        super().__init__()
        self.times = times

    def is_set(self):
        self.times -= 1
        if self.times == 0:
            threading.Timer(0.05, self.set).start()
        return super().is_set()


def test_a_cancelled_search_gives_its_best():
    cubist.solve("R")
    solution = cubist.solve(SUPERFLIP, seconds=math.inf, cancel=SetOnceAsked())
    assert solves(solution.moves, SUPERFLIP)
    assert not solution.optimal


def test_a_cancelled_batch_keeps_what_was_done():
    cubist.solve("R")
    cubes = ["R", SUPERFLIP, "U"]
    done, stopped, not_begun = cubist.solve_many(
        cubes, max_length=19, threads=1, cancel=SetOnceAsked(times=25)
    )
    assert (done.moves, stopped.code, not_begun.code) == ("R'", "cancelled", "cancelled")


def test_a_table_build_can_be_cancelled(tmp_path):
    with pytest.raises(cubist.CubistError) as caught:
        cubist.solve(SUPERFLIP, method="optimal", tables=tmp_path, cancel=SetOnceAsked())
    assert caught.value.code == "cancelled"
    assert not list(tmp_path.glob("*optimal*.table"))


ENDLESS = f"""
import cubist, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
searching = threading.Event()

class Never:
    asked = 0
    def is_set(self):
        self.asked += 1
        if self.asked == 5:
            print("searching", flush=True)
            searching.set()
        return False

def search():
    cubist.solve_many([{SUPERFLIP!r}] * 3, max_length=19, cancel=Never())
"""


def test_ctrl_c_interrupts_a_search_and_leaves_the_solver_sound():
    script = ENDLESS + "try: search()\nexcept KeyboardInterrupt: print(cubist.solve('R'))"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline() == b"searching\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=120)[0] == b"R'\n"
        finally:
            child.kill()


def test_a_program_may_end_while_a_daemon_thread_searches():
    script = ENDLESS + (
        "import sys, time\n"
        "class SlowExit:\n"
        "    def __del__(self, sleep=time.sleep): sleep(0.3)\n"
        "sys.modules['slow'] = SlowExit()\n"
        "threading.Thread(target=search, daemon=True).start()\n"
        "searching.wait()"
    )
    result = run_python("-c", script)
    assert (result.returncode, result.stderr) == (0, "")
