import os
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest

from cardkit.core.simulation import workers
from cardkit.core.simulation.runs import play_all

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


def killed_once(mark, seed):
    if seed == 50 and not mark.exists():
        mark.touch()
        os._exit(1)
    return Counter(sum=seed)


def test_the_games_of_a_killed_worker_are_played_again(tmp_path):
    with workers.executor_for(2, None) as pool:
        (tally,), cut = play_all([partial(killed_once, tmp_path / "mark")], range(100), pool)
    assert (tally.counts, tally.failures, cut) == ({"sum": 99 * 50}, [], False)


def test_a_users_pool_that_breaks_keeps_the_games_so_far(tmp_path):
    with ProcessPoolExecutor(1) as pool:
        (tally,), _ = play_all([partial(killed_once, tmp_path / "mark")], range(100), pool)
    assert 50 in {failure.seed for failure in tally.failures}
    assert tally.counts["sum"] > 0


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    asked = []
    with monkeypatch.context() as patch:
        patch.setattr(workers, "ProcessPoolExecutor", lambda count, **_: asked.append(count))
        patch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
        workers.WorkerPool(128)
    assert asked == [61]
