"""Replies that the browser saves as a file."""

from starlette.responses import Response

_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "pdf": "application/pdf",
    "xls": "application/vnd.ms-excel",
}


def download(data: bytes, name: str) -> Response:
    """Send a file under an ASCII name, whose ending gives its type."""
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, media_type=_MEDIA_TYPES[name.rpartition(".")[2]], headers=disposition)
