"""The web app and its HTTP API. It needs the extra `web`."""

from cardkit.web.app import create_app
from cardkit.web.server import serve

__all__ = ["create_app", "serve"]
