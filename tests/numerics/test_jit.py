import os
import subprocess
import sys

IMPORT_SOURCE = "from halfwave.numerics.jit import jit_compile\n"
CALLER_SOURCE = (
    IMPORT_SOURCE
    + "from callee import get_value\n@jit_compile\ndef double_value():\n    return 2 * get_value()\n"
)


def test_code_cache_is_invalidated_by_a_change_in_an_imported_file(tmp_path):
    (tmp_path / "caller.py").write_text(CALLER_SOURCE)
    command = sys.executable, "-B", "-c", "import caller; print(caller.double_value())"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    for value in (1, 2):
        (tmp_path / "callee.py").write_text(
            f"{IMPORT_SOURCE}@jit_compile\ndef get_value():\n    return {value}\n"
        )
        assert int(subprocess.check_output(command, cwd=tmp_path, env=environment)) == 2 * value
    assert list(tmp_path.rglob("caller.*.nbi"))
