"""Timing by process CPU time. Two rivals take turns, so that noise hits both alike."""

import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 9
COMMAND = str(Path(sys.executable).with_name("cardkit"))
HEADER = "| Job | cardkit | Peer | Its time | Ratio | Target |\n|---|--:|---|--:|--:|--:|"


@dataclass
class Row:
    """Seconds for one job. `target` is the least ratio of the peer's time to ours."""

    job: str
    ours: float
    peer: str = ""
    theirs: float | None = None
    target: float | None = None
    within_limit: bool = True

    @property
    def missed(self):
        return not self.within_limit or bool(self.target and self.theirs / self.ours < self.target)

    def __str__(self):
        ratio = f"{self.theirs / self.ours:.3g}x" if self.theirs else ""
        target = (f"{self.target:g}x" if self.target else "") + (" MISSED" if self.missed else "")
        cells = [self.job, duration(self.ours), self.peer, duration(self.theirs), ratio, target]
        return f"| {' | '.join(cells)} |"


def duration(seconds):
    if seconds is None:
        return ""
    scale, unit = next(pair for pair in [(1, "s"), (1e-3, "ms"), (0, "µs")] if seconds >= pair[0])
    return f"{seconds / (scale or 1e-6):.3g} {unit}"


def each(function, inputs):
    """A measurement: the seconds for one call, over all the inputs."""

    def measure():
        start = time.process_time()
        for value in inputs:
            function(value)
        return (time.process_time() - start) / len(inputs)

    return measure


def best(*measurements, rounds=ROUNDS):
    """The least time of each measurement."""
    times = [math.inf] * len(measurements)
    for _ in range(rounds):
        times = [min(least, measure()) for least, measure in zip(times, measurements, strict=True)]
    return times


def versus(job, ours, peer, theirs, target=None, rounds=ROUNDS):
    our_time, their_time = best(ours, theirs, rounds=rounds)
    return Row(job, our_time, peer, their_time, target)


# A child's peak memory starts from its parent's, so a small parent stands in between.
_PARENT = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def process(*command, status=0):
    """The CPU seconds and peak megabytes of a fresh process, run away from the checkout."""
    words = [sys.executable, "-S", "-c", _PARENT, *map(str, command)]
    printed = subprocess.check_output(words, cwd=tempfile.gettempdir(), env=os.environ)
    exited, seconds, peak = printed.split()
    assert int(exited) == status, f"{command} exited with {int(exited)}"
    return float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)


def fresh(*command, status=0):
    """A measurement of a fresh process."""
    return lambda: process(*command, status=status)[0]
