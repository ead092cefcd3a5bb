"""The web page and its few files, compressed once and served from memory."""

import hashlib
import html
import mimetypes
import re
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs

from websockets.http11 import Request, Response

from euchre_protocol.codes import read_code
from euchre_sentences import Sentence
from euchre_sentences.languages import language_for
from euchre_sentences.saying import say
from euchre_server.gateway.assets import FOR_GOOD, SharedAssets, is_hashed
from euchre_server.gateway.privacy import Terms, privacy_page
from euchre_server.gateway.responses import Content, plain_text, respond
from euchre_server.store import Store, StoreDamaged, StoreUnavailable

_TAGLINE = Sentence("page-description")
_PAGES = {
    "/": (Sentence("page-title-home"), _TAGLINE),
    "/print": (Sentence("page-title-print"), Sentence("page-description-print")),
    "/learn": (Sentence("page-title-lesson"), _TAGLINE),
    "/how-to-play": (Sentence("page-title-how-to-play"), _TAGLINE),
    "/hand": (Sentence("page-title-hand"), Sentence("page-description-hand")),
    "/puzzles": (Sentence("page-title-puzzles"), Sentence("page-description-puzzles")),
    "/record": (Sentence("page-title-record"), _TAGLINE),
    "/devices": (Sentence("page-title-devices"), _TAGLINE),
    "/daily": (Sentence("page-title-daily"), Sentence("page-description-daily")),
    "/league": (Sentence("page-title-new-league"), Sentence("page-description-new-league")),
    "/study": (Sentence("page-title-home"), _TAGLINE),
    "/events": (Sentence("page-title-home"), _TAGLINE),
    "/review": (Sentence("page-title-review"), _TAGLINE),
}
_REPLAY = (Sentence("page-title-replay"), Sentence("page-description-replay"))
_CHALLENGE = (Sentence("page-title-challenge"), Sentence("page-description-challenge"))
_INVITATION = (Sentence("page-title-invitation"), Sentence("page-description-invitation"))
_LEAGUE = (Sentence("page-title-league"), Sentence("page-description-league"))
_NO_PAGE = {
    "too_old_title": Sentence("too-old-title"),
    "too_old_advice": Sentence("too-old-advice"),
    "too_old_versions": Sentence("too-old-versions"),
    "no_script": Sentence("no-script"),
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self' {socket}; manifest-src 'self'; worker-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Site:
    def __init__(self, folder: Path, store: Store, terms: Terms, is_shared: bool = False) -> None:
        self._files = dict(read_files(folder))
        self._privacy = cache(
            lambda language: Content.of("text/html", privacy_page(terms, language).encode())
        )
        # What the page must know of this server before it opens a socket.
        features = {"open-tables": terms.open_tables, "shared": is_shared}
        self._features = " ".join(name for name, is_on in features.items() if is_on)
        index = self._files.pop("/index.html", None)
        self._index = index.plain.decode() if index else "The web client is not built."
        self.build = hashlib.sha256(self._index.encode()).hexdigest()[:12]
        self.assets = SharedAssets(store, self._files)

    async def respond(self, request: Request, path: str, origin: str) -> Response:
        if path in self._files:
            return respond(request, HTTPStatus.OK, self._files[path])
        if is_hashed(path):
            try:
                if content := await self.assets.borrow(path):
                    return respond(request, HTTPStatus.OK, content)
            except (StoreUnavailable, StoreDamaged):
                return plain_text(request, HTTPStatus.SERVICE_UNAVAILABLE, "Try again shortly.")
        language = _language_of(request)
        if path == "/privacy":
            return respond(request, HTTPStatus.OK, self._privacy(language))
        page = _page_at(path)
        title, description = page or _PAGES["/"]
        sentences = {"title": title, "description": description, **_NO_PAGE}
        values = {name: say(sentence, language) for name, sentence in sentences.items()}
        values.update(language=language, origin=origin, build=self.build, features=self._features)
        text = re.sub(
            r"\{\{ *(\w+) *\}\}", lambda found: html.escape(values[found[1]]), self._index
        )
        status = HTTPStatus.OK if page else HTTPStatus.NOT_FOUND
        response = respond(request, status, Content.of("text/html", text.encode()))
        # Older Safari does not count a WebSocket as 'self'.
        socket = "ws" + origin.removeprefix("http")
        response.headers["Content-Security-Policy"] = _POLICY.format(socket=socket)
        return response


@cache
def read_files(folder: Path) -> Mapping[str, Content]:
    """Returns each file, compressed, by its path in an address."""
    # A table of its own, because Windows's registry can call a script plain text.
    types = mimetypes.MimeTypes()
    types.add_type("font/woff2", ".woff2")
    types.add_type("image/webp", ".webp")
    types.add_type("application/manifest+json", ".webmanifest")
    files: dict[str, Content] = {}
    for path in filter(Path.is_file, folder.rglob("*")):
        url = "/" + path.relative_to(folder).as_posix()
        media_type = types.guess_type(path.name)[0] or "text/plain"
        caching = FOR_GOOD if is_hashed(url) else "no-cache"
        files[url] = Content.of(media_type, path.read_bytes(), caching)
    return files


def _language_of(request: Request) -> str:
    """Returns the language that the address asks for, or else the browser's."""
    asked = parse_qs(request.path.partition("?")[2]).get("language", [])
    accepted = ",".join(request.headers.get_all("Accept-Language"))  # The preferred come first.
    return language_for([*asked, *re.findall(r"(?:^|,)\s*([a-z]+)", accepted.lower())])


def _page_at(path: str) -> tuple[Sentence, Sentence] | None:
    if path.lower().startswith("/r/") and read_code(path) is not None:
        return _INVITATION
    if path.lower().startswith("/c/"):
        return _CHALLENGE
    if path.lower().startswith("/l/") and read_code(path[3:]) is not None:
        return _LEAGUE
    return _REPLAY if path.startswith("/g/") else _PAGES.get(path)
