"""What one feature adds to the app."""

import attrs
from fastapi import APIRouter

from cardkit import Text


@attrs.frozen
class Link:
    """A page in the navigation."""

    path: str
    title: Text
    order: int
    """The lowest comes first."""


@attrs.frozen
class Feature:
    """Routes, and links to the pages among them. The router's `lifespan` owns any resources."""

    router: APIRouter
    links: tuple[Link, ...] = ()
