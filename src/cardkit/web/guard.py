"""What every request passes: the checks of host and origin, and the headers of the answer."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from fastapi import Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardkit.messages import msg, quoted
from cardkit.web import errors

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A browser asks before it uses its copy, and a shared cache keeps none.
    "Cache-Control": "private, no-cache",
}


class Guard:
    """Refuses what another site makes a browser send. Starlette's own check has no JSON error."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app = app
        self._hosts = {_host_name(host) for host in hosts} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        app = await errors.handle(Request(scope), refusal) if refusal else self._app
        # Starlette refuses a stated length in plain text, and bytes that it counts in our shape.
        scope["headers"] = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
        await app(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> errors.RequestError | None:
        host = _host_name(headers.get("host", ""))
        # Another site can point a name of its own at this machine, but not an address.
        if not (host == "localhost" or host in self._hosts or _is_address(host)):
            text = msg("this server does not answer to {host}; see --allow-host", host=quoted(host))
            return errors.RequestError(400, "bad-host", text)
        if method not in ("GET", "HEAD") and not self._is_own_origin(headers):
            text = msg("a page of another site may not use this server")
            return errors.RequestError(403, "bad-origin", text)
        return None

    def _is_own_origin(self, headers: Headers) -> bool:
        if site := headers.get("sec-fetch-site"):
            return site in ("same-origin", "none")
        origin = headers.get("origin")
        if origin is None:  # The client is no browser.
            return True
        address = origin.partition("://")[2]
        return address == headers["host"] or _host_name(address) in self._hosts


def _host_name(address: str) -> str:
    """The name in `name:port` or in a URL, in lower case. It is empty if there is none."""
    try:
        return urlsplit(address if "://" in address else f"//{address}").hostname or ""
    except ValueError:
        return ""


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
