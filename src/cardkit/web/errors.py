"""The one shape of every error: `ErrorData` under `/api/`, and a page elsewhere."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from cardkit import CardkitError, IllegalActionError, InputError, Lang, Problem, Text, rso
from cardkit.messages import joined, msg, quoted, translate
from cardkit.web.context import language_of
from cardkit.web.models import Model, ProblemData
from cardkit.web.pages import page

_MOST_PROBLEMS = 20
_BY_STATUS = {
    400: ("bad-request", msg("the request cannot be read")),
    404: ("not-found", msg("there is nothing at this address")),
    405: ("bad-method", msg("this address does not take that method")),
    413: ("too-large", msg("the file or the request is too large")),
    500: ("server-error", msg("something went wrong in cardkit; the server's log has the cause")),
}
_BY_PYDANTIC_TYPE = {
    "missing": msg("this is required"),
    "extra_forbidden": msg("there is no such key"),
    "json_invalid": msg("this is not valid JSON"),
    "model_attributes_type": msg("send a JSON object, as application/json"),
    "string_type": msg("use text"),
    "string_unicode": msg("this text is not valid Unicode"),
    "int_type": msg("use a whole number"),
    "int_parsing": msg("use a whole number"),
    "int_from_float": msg("use a whole number"),
    "list_type": msg("use a list"),
    "tuple_type": msg("use a list"),
    "dict_type": msg("use a JSON object"),
    "bool_type": msg("use true or false"),
    "bool_parsing": msg("use true or false"),
}


class ErrorData(Model):
    """Why a request failed."""

    code: str
    """A stable name, which is the same in every language."""
    message: str
    problems: list[ProblemData]
    """Each cause, where there are several or they have lines."""


class RequestError(CardkitError):
    """A refusal with its own status and code. Any other `CardkitError` is a 422."""

    def __init__(
        self, status: int, code: str, message: Text, problems: Sequence[Problem] = ()
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.problems = problems


HANDLED = (CardkitError, RequestValidationError, HTTPException, ClientDisconnect, Exception)
RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorData, "description": "The request is refused."},
}


async def handle(request: Request, error: Exception) -> Response:
    """The answer to a request that failed, in the request's language."""
    refusal, lang = _as_refusal(error), language_of(request)
    if not request.url.path.startswith("/api/"):
        return page(request, "error.html", refusal.status, message=refusal.wording)
    headers = error.headers if isinstance(error, HTTPException) else None
    return JSONResponse(error_data(refusal, lang).model_dump(), refusal.status, headers)


def error_data(error: Exception, lang: Lang) -> ErrorData:
    """An error as the API gives it."""
    refusal = _as_refusal(error)
    problems = [ProblemData.of(problem, lang) for problem in refusal.problems]
    return ErrorData(code=refusal.code, message=translate(refusal.wording, lang), problems=problems)


def _as_refusal(error: Exception) -> RequestError:
    match error:
        case RequestError():
            return error
        case InputError():
            return RequestError(422, "unreadable", error.wording, error.problems)
        case rso.IllegalDeckError():
            return RequestError(422, "illegal-deck", error.wording, error.report.errors)
        case IllegalActionError():
            return RequestError(422, "illegal-action", error.wording)
        case CardkitError():
            return RequestError(422, "bad-value", error.wording)
        case RequestValidationError():
            faults = error.errors()[:_MOST_PROBLEMS]
            problems = [_field_problem(fault, error.body) for fault in faults]
            message = joined((problem.wording for problem in problems), "\n")
            return RequestError(422, "bad-request", message, problems)
    status = error.status_code if isinstance(error, HTTPException) else 500
    return RequestError(status, *_BY_STATUS.get(status, _BY_STATUS[400]))


def _field_problem(fault: Mapping[str, Any], body: object) -> Problem:
    place = quoted(".".join(map(str, _path_to(fault, body))))
    return Problem("bad-field", joined([place, _reason(fault)], ": "))


def _path_to(fault: Mapping[str, Any], body: object) -> list[str | int]:
    """The keys that lead to a fault. Pydantic puts the names of a union's types among them."""
    source, *steps = fault["loc"]
    if source != "body":
        return [source, *steps]
    absent = [steps.pop()] if steps and fault["type"] == "missing" else []
    path = [source]
    for step in steps:
        inside = dict(enumerate(body)) if isinstance(body, list) else body
        if isinstance(inside, dict) and step in inside:
            path.append(step)
            body = inside[step]
    return path + absent


def _reason(fault: Mapping[str, Any]) -> Text:
    """Our words for one of pydantic's findings, which it gives only in English."""
    match fault.get("ctx"):
        case {"ge": least}:
            return msg("use {least} or more", least=least)
        case {"le": most}:
            return msg("use {most} or less", most=most)
        case {"min_length": least}:
            return msg("the length must be {least} or more", least=least)
        case {"max_length": most}:
            return msg("the length must be {most} or less", most=most)
        case {"expected": choices}:
            return msg("use one of these: {choices}", choices=choices.replace(" or ", ", "))
    other = msg("this value is not allowed ({cause})", cause=fault["msg"])
    return _BY_PYDANTIC_TYPE.get(fault["type"], other)
