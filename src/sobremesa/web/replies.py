"""Replies other than views: a refusal, with its status and its sentence, and a file to save."""

from pydantic import BaseModel
from starlette.responses import JSONResponse, Response

from sobremesa import refusals
from sobremesa.refusals import Refusal
from sobremesa.words import explain

_BY_KIND = {
    refusals.Forbidden: 403,
    refusals.Missing: 404,
    refusals.Illegal: 409,
    refusals.TooLarge: 413,
    refusals.Malformed: 422,
    refusals.StorageFailure: 424,
    refusals.Busy: 429,
}
_BY_CODE = {"bad_token": 401, "not_seated": 401, "bad_method": 405}
_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "pdf": "application/pdf",
    "xls": "application/vnd.ms-excel",
}


class Refused(BaseModel):
    """Why a request was turned down. Nothing has changed."""

    error: str
    message: str


def status_of(refusal: Refusal) -> int:
    """Return the HTTP status of a refusal."""
    return _BY_CODE.get(refusal.code) or _BY_KIND.get(type(refusal), 400)


def body_of(refusal: Refusal) -> dict[str, str]:
    """Return a refusal as the API writes it."""
    sentence = explain(refusal, in_browser=True)
    message = sentence.encode(errors="replace").decode()  # It may quote broken input.
    return Refused(error=refusal.code, message=message).model_dump()


def refusal_response(refusal: Refusal) -> JSONResponse:
    """Return the reply for a refusal."""
    status = status_of(refusal)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return JSONResponse(body_of(refusal), status, headers)


def download(data: bytes, name: str) -> Response:
    """Send a file under an ASCII name, whose ending gives its type."""
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, media_type=_MEDIA_TYPES[name.rpartition(".")[2]], headers=disposition)
