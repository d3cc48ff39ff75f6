import os
import signal
import subprocess
import sys

import pytest

SCRIPT = """
import os, time
from cardkit.core.simulation.workers import executor_for

with executor_for(2, None) as pool:
    pool.submit(os.getpid).result()
    pool.submit(time.sleep, 30)
    print("started", flush=True)
    time.sleep(30)
"""


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_the_workers_exit_when_their_parent_is_killed():
    command = [sys.executable, "-c", SCRIPT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as parent:
        assert parent.stdout.readline() == b"started\n"
        parent.kill()
        try:
            # The workers share the pipe, so it ends only when they have all exited.
            assert parent.communicate(timeout=20) == (b"", None)
        except subprocess.TimeoutExpired:
            os.killpg(parent.pid, signal.SIGKILL)
            raise
