"""Plain HTTP responses, which websockets sends once and then closes the connection."""

import gzip
from http import HTTPStatus
from typing import NamedTuple, Self

from websockets.datastructures import Headers
from websockets.http11 import Request, Response


class Content(NamedTuple):
    media_type: str
    plain: bytes
    gzipped: bytes
    caching: str

    @classmethod
    def of(cls, media_type: str, plain: bytes, caching: str = "no-cache") -> Self:
        if media_type.startswith("text/"):
            media_type += "; charset=utf-8"
        return cls(media_type, plain, gzip.compress(plain, mtime=0), caching)


def respond(request: Request, status: HTTPStatus, content: Content) -> Response:
    accepts_gzip = "gzip" in ",".join(request.headers.get_all("Accept-Encoding"))
    body = min(content.plain, content.gzipped, key=len) if accepts_gzip else content.plain
    headers = Headers(
        {
            "Content-Type": content.media_type,
            "Content-Length": str(len(body)),
            "Cache-Control": content.caching,
            "Vary": "Accept-Encoding",
            "Connection": "close",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",  # A room's address is its key.
        }
    )
    if body is content.gzipped:
        headers["Content-Encoding"] = "gzip"
    return Response(status.value, status.phrase, headers, b"" if request.method == "HEAD" else body)


def plain_text(request: Request, status: HTTPStatus, text: str) -> Response:
    return respond(request, status, Content.of("text/plain", f"{text}\n".encode()))
