"""Time cardkit beside its peers: `python -m tests.benchmarks [GROUP ...]`."""

import argparse
import importlib
import os
import pkgutil
import platform
import sys
from pathlib import Path

from tests.benchmarks.harness import HEADER

# A group is a module bench_NAME.py whose rows() yields what it measured.
GROUPS = [
    module.name.removeprefix("bench_")
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if module.name.startswith("bench_")
]
# The server needs pydantic 2, and one of the peers needs pydantic 1.
WITH_PEERS = [group for group in GROUPS if group not in ("play", "web")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=WITH_PEERS, help=", ".join(GROUPS))
    groups = parser.parse_args().groups
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads would be billed to the peers
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = 0
    for group in groups:
        module = importlib.import_module(f"tests.benchmarks.bench_{group}")
        print(f"\n{group}\n\n{getattr(module, 'HEADER', HEADER)}")
        for row in module.rows():
            print(row, flush=True)
            missed += row.missed
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
