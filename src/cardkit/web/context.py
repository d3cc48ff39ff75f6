"""What a route is given besides its own arguments: a language and the cards."""

import re
from typing import Annotated

from fastapi import Depends, Request

from cardkit import Lang, rso
from cardkit.messages import LANGUAGES

_ACCEPTED = re.compile(r"(?:^|,)\s*([a-z]+)[^,;]*(?:;\s*q=([01](?:\.\d+)?))?")


def language_of(request: Request) -> Lang:
    """The language that `?lang=` names, or else the cookie, or else `Accept-Language`."""
    accepted = _ACCEPTED.findall(request.headers.get("accept-language", "").lower())
    accepted.sort(key=lambda pair: -float(pair[1] or 1))
    chosen = [request.query_params.get("lang"), request.cookies.get("lang")]
    wishes = [*chosen, *(code for code, _ in accepted)]
    return next((code for code in wishes if code and code in LANGUAGES), "en")


# FastAPI would send a plain function to a thread.
async def _language(request: Request) -> Lang:
    return language_of(request)


async def _pool(request: Request) -> rso.Pool:
    pool: rso.Pool = request.app.state.pool
    return pool


Language = Annotated[Lang, Depends(_language)]
"""The type of a route's parameter that gets the request's language."""
CardPool = Annotated[rso.Pool, Depends(_pool)]
"""The type of a route's parameter that gets RSO's cards, with those of `--cards`."""
