import importlib.metadata
import re
import subprocess
from pathlib import Path

from support import ROOT, SOLVED, run_python

import cubist


def test_the_installed_package_is_under_test_and_is_typed():
    folder = Path(cubist.__file__).parent
    assert folder != ROOT / "bindings/python/cubist"
    installed = {file.name for file in importlib.metadata.files("cubist")}
    assert {"py.typed", "_core.pyi", "LICENSE"} <= installed
    version = importlib.metadata.version("cubist")
    assert re.search(
        rf"project\(cubist\s+VERSION {version}\s", (ROOT / "CMakeLists.txt").read_text()
    )


def test_the_extension_needs_only_the_cpp_runtime():
    headers = subprocess.check_output(["readelf", "--dynamic", cubist._core.__file__], text=True)
    needed = set(re.findall(r"NEEDED.*\[(lib[\w+]+)", headers))
    assert "libc" in needed
    assert needed <= {"libstdc++", "libm", "libgcc_s", "libc"}


def test_it_does_not_need_numpy():
    assert run_python("-c", "import sys, cubist; print('numpy' in sys.modules)").stdout == "False\n"


def test_the_example_runs():
    result = run_python(ROOT / "bindings/python/examples/tour.py")
    assert (result.returncode, result.stderr) == (0, "")
    assert f"After it: {SOLVED}\n" in result.stdout
    assert "Refused (bad_notation)" in result.stdout


def test_a_source_archive_configures_by_itself(tmp_path):
    script = f"import cubist_backend; print(cubist_backend.build_sdist({str(tmp_path)!r}))"
    name = run_python("-c", script, cwd=ROOT / "bindings/python/backend").stdout.strip()
    subprocess.run(["tar", "-xf", name], cwd=tmp_path, check=True)
    source = tmp_path / name.removesuffix(".tar.gz")
    assert (source / "PKG-INFO").read_text().startswith("Metadata-Version")
    subprocess.run(["cmake", "-S", source / "bindings/python", "-B", tmp_path / "b"], check=True)
