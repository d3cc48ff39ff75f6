"""Answering with a page."""

from functools import cache, partial

from fastapi import Request
from fastapi.responses import HTMLResponse

from cardkit.messages import LANGUAGES, render, translations_in
from cardkit.web.context import language_of

_script_words = cache(partial(translations_in, ".js"))
_STANDALONE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


def page(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    """Fill in a template of `web/templates`, in the request's language."""
    lang = language_of(request)
    html = render(
        f"web/templates/{template}",
        lang,
        path=request.url.path,
        links=request.app.state.links,
        languages=LANGUAGES,
        script_words=_script_words(lang),
        **values,
    )
    return HTMLResponse(html, status)


def standalone_page(html: str) -> HTMLResponse:
    """Serve a page that the library wrote. It holds its own styles, and may run nothing."""
    return HTMLResponse(html, headers={"Content-Security-Policy": _STANDALONE_POLICY})
