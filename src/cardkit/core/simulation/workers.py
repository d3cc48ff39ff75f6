"""The pool of worker processes, and how it stops."""

import _thread
import ctypes
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from traceback import walk_stack
from types import FrameType

from cardkit.core.arguments import unexpected
from cardkit.core.errors import CardkitError, check_range
from cardkit.core.io.files import reason
from cardkit.core.messages import msg
from cardkit.core.simulation.batches import cores, play_batch

_POLL_SECONDS = 0.1


@contextmanager
def executor_for(workers: int | None, executor: Executor | None) -> Iterator[Executor | None]:
    """Give the caller's executor, or a new process pool, or `None` to play in this process."""
    if executor is not None and not hasattr(executor, "submit"):
        raise unexpected(executor, "executor", msg("an executor"))
    if workers is None:
        workers = cores()
    else:
        check_range("workers", workers, 1, 1024)
    if executor is not None or workers == 1:
        yield executor
        return
    try:
        cancelled = multiprocessing.RawValue(ctypes.c_bool, False)
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(cancelled,))
    except OSError as error:
        raise CardkitError(f"cannot start the workers: {reason(error)}; use workers=1") from error
    try:
        yield pool
    finally:
        cancelled.value = True
        pool.shutdown(cancel_futures=True)


def _start_worker(cancelled: ctypes.c_bool) -> None:
    """Make this worker ignore Ctrl-C, abandon its batch when cancelled, and exit with its parent.

    Waiting for the batch would let a slow agent delay the report, and killing a worker can hang
    its pool.
    """

    def abandon_batch(_: int, frame: FrameType | None) -> None:
        # An exception outside a batch would break the pool's queues.
        is_playing = any(caller.f_code is play_batch.__code__ for caller, _ in walk_stack(frame))
        if cancelled.value and is_playing:
            raise KeyboardInterrupt

    def watch_parent() -> None:
        parent = multiprocessing.parent_process()
        while parent and parent.is_alive():
            if cancelled.value:
                _thread.interrupt_main()
            parent.join(_POLL_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, abandon_batch)
    threading.Thread(target=watch_parent, daemon=True).start()
