"""Running the app."""

import gc
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from cardkit import CardkitError
from cardkit.messages import msg, quoted

_ALLOCATIONS_PER_COLLECTION = 10_000
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn would wait for open streams, which end only when their clients leave.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def serve(app: FastAPI, host: str, port: int, ready: Callable[[str], object]) -> None:
    """Serve until Ctrl-C. `ready` gets the address as soon as it takes connections."""
    # There is no access log, since an address may hold a deck or a secret.
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, server_header=False, timeout_graceful_shutdown=1
    )
    # By default, 200 games bring a full collection every few seconds, which stalls every request.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        shown = _LOOPBACK_FOR.get(bound, host)
        ready(f"http://[{shown}]:{port}/" if ":" in shown else f"http://{shown}:{port}/")
        _Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        raise CardkitError(
            msg(
                "cannot listen on {address}; try another --port or --host ({cause})",
                address=quoted(f"{host}:{port}"),
                cause=str(error),
            )
        ) from None
    # asyncio sets this only on sockets that it made. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
