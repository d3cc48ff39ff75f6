"""Putting the app together."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from platformdirs import user_data_path
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from cardkit import rso
from cardkit.web import errors, features, slow_work
from cardkit.web.feature import Feature
from cardkit.web.guard import Guard

BODY_LIMIT = 2 * 2**20
"""The bytes that a request may hold, unless its route sets another `max_body_size`."""


def create_app(
    *, pool: rso.Pool | None = None, hosts: Iterable[str] = (), data: str | Path | None = None
) -> FastAPI:
    """The ASGI app. It answers to `localhost`, to IP addresses and to the names in `hosts`.

    It keeps its games in the folder `data`, which is by default the user's data folder.
    """
    app = FastAPI(
        title="cardkit",
        version=version("cardkit"),
        docs_url=None,  # Both of these pages load their scripts from another site.
        redoc_url=None,
        lifespan=slow_work.lifespan,
        responses=errors.RESPONSES,
        generate_unique_id_function=lambda route: route.name,
    )
    found = _features()
    app.state.pool = rso.standard_pool() if pool is None else pool
    app.state.data = Path(data or user_data_path("cardkit", appauthor=False))
    app.state.links = sorted((x for f in found for x in f.links), key=lambda link: link.order)
    for feature in found:
        app.include_router(feature.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.handle)
    app.add_middleware(GZipMiddleware, minimum_size=1500, compresslevel=5)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=BODY_LIMIT)
    app.add_middleware(Guard, hosts=hosts)
    return app


def _features() -> list[Feature]:
    modules = pkgutil.iter_modules(features.__path__, f"{features.__name__}.")
    return [import_module(module.name).FEATURE for module in modules]
