import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support import COMMAND

pytestmark = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="reads /proc")


def start(*arguments):
    """A search, once its first worker has been started, and that worker."""
    process = subprocess.Popen(
        [*COMMAND, *arguments, "--seconds", "100"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    while process.poll() is None:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        for child in children:
            if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                return process, int(child)
        time.sleep(0.005)
    raise AssertionError(process.communicate())


@pytest.mark.parametrize("objective", ["mean", "worst"])
@pytest.mark.parametrize("after", [0, 2])
def test_a_dead_worker_is_an_error_and_no_tree_is_written(objective, after):
    process, worker = start("strategy", "--objective", objective, "--out", "tree.json")
    time.sleep(after)
    os.kill(worker, signal.SIGKILL)
    said = process.communicate(timeout=60)[1]
    assert (process.returncode, "Traceback" in said) == (1, False)
    assert "process of the search died" in said
    assert not Path("tree.json").exists()


@pytest.mark.parametrize("after", [0, 0.03, 0.1, 0.3])
def test_ctrl_c_while_workers_start_is_heard_and_prints_no_traceback(ctrl_c, after):
    process, _ = start("strategy", "--objective", "worst", "--out", "tree.json")
    time.sleep(after)
    os.killpg(process.pid, signal.SIGINT)
    said = process.communicate(timeout=60)[1]
    assert "Traceback" not in said
    assert (process.returncode, Path("tree.json").exists()) == (0, True)
