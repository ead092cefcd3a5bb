"""Shares the page's hashed files through the store.

During an upgrade, a browser may get its page from one release and ask another for the script.
"""

import asyncio
import base64
import gzip
import logging
import re
from collections.abc import Mapping

from euchre_server.gateway.responses import Content
from euchre_server.store import CACHE, Entry, Store, StoreDamaged, StoreUnavailable

FOR_GOOD = "public, max-age=31536000, immutable"

_HASHED = re.compile(r"/assets/[\w./-]{1,200}", re.ASCII)
_KEEP_FOR = 7 * 24 * 3600 * 1000  # A page that was left open may want a chunk long afterwards.
_RENEW_SECONDS = 3600

log = logging.getLogger(__name__)


def is_hashed(path: str) -> bool:
    return _HASHED.fullmatch(path) is not None


class SharedAssets:
    """Stores each file as a collection of one entry, since a collection's expiry can be renewed."""

    def __init__(self, store: Store, files: Mapping[str, Content]) -> None:
        self._store = store
        self._own = {path: content for path, content in files.items() if is_hashed(path)}
        self._borrowed: dict[str, Content] = {}

    async def publish(self) -> None:
        try:  # All at once, so that they share a round trip and a sync to disk.
            await asyncio.gather(*map(self._publish, self._own))
        except (StoreUnavailable, StoreDamaged) as failure:
            log.warning("The page's files were not shared.", extra={"cause": str(failure)})

    async def _publish(self, path: str) -> None:
        content = self._own[path]
        entry = Entry(content.media_type, 0, base64.b64encode(content.gzipped).decode())
        await self._store.put(CACHE + path, entry, _KEEP_FOR)

    async def keep_published(self) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            await self.publish()

    async def borrow(self, path: str) -> Content | None:
        """Returns a file that a node of another release has published, if there is one."""
        if path not in self._borrowed:
            for media_type, _, value in await self._store.range(CACHE + path, 0, 1):
                gzipped = base64.b64decode(value)
                self._borrowed[path] = Content(
                    media_type, gzip.decompress(gzipped), gzipped, FOR_GOOD
                )
        return self._borrowed.get(path)
