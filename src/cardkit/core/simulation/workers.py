"""The pool of worker processes, and how it stops."""

import _thread
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from traceback import walk_stack
from types import FrameType
from typing import ParamSpec, TypeVar

from cardkit.core.arguments import unexpected
from cardkit.core.errors import CardkitError, check_range
from cardkit.core.io.files import reason
from cardkit.core.messages import msg
from cardkit.core.simulation.batches import play_batch

P = ParamSpec("P")
T = TypeVar("T")

_POLL_SECONDS = 0.1
_MAX_WINDOWS_WORKERS = 61  # `ProcessPoolExecutor` refuses more.


def cores() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerPool(Executor):
    """A process pool that starts anew after one of its workers is killed."""

    def __init__(self, workers: int) -> None:
        self._workers = min(workers, _MAX_WINDOWS_WORKERS) if sys.platform == "win32" else workers
        self._cancelled = multiprocessing.RawValue(ctypes.c_bool, False)
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            self._workers, initializer=_start_worker, initargs=(self._cancelled,)
        )

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Schedule a call, on new workers if the old ones have stopped."""
        try:
            return self._pool.submit(fn, *args, **kwargs)
        except BrokenExecutor:
            self._pool.shutdown()
            self._pool = self._new_pool()
            return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop the workers. With `cancel_futures`, they also abandon the batches under way."""
        self._cancelled.value = cancel_futures
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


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
        pool = WorkerPool(workers)
    except OSError as error:
        wording = msg("cannot start the workers: {reason}; use workers=1", reason=reason(error))
        raise CardkitError(wording) from error
    try:
        yield pool
    finally:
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
