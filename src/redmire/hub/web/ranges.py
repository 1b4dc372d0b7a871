"""Answers a request for part of a file, which a browser makes to seek in a video."""

import re
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response

_ONE_RANGE = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


def ranged(request: Request, data: bytes, media_type: str) -> Response:
    """HTTP lets a server ignore a `Range`, so any but a single, well-formed one gets the whole file."""
    headers, size = {"Accept-Ranges": "bytes"}, len(data)
    wanted = _ONE_RANGE.fullmatch(request.headers.get("Range", ""))
    if not (wanted and any(wanted.groups())):
        return Response(data, headers=headers, media_type=media_type)
    first, last = wanted.groups()
    start = int(first) if first else max(size - int(last), 0)
    end = min(int(last) + 1, size) if first and last else size
    if start >= end:
        headers["Content-Range"] = f"bytes */{size}"
        return Response(status_code=HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE, headers=headers)
    headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return Response(data[start:end], HTTPStatus.PARTIAL_CONTENT, headers, media_type)
