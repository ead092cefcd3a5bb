"""Where compiled code is kept between runs."""

import hashlib
import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_dir

_COMPILED_FOLDERS = ("compiling", "game", "habits", "net", "search")
# Not at once, since two releases may be running side by side on one machine.
_REMOVED_AFTER_SECONDS = 7 * 24 * 3600


@cache
def folder_for(package: Path) -> Path:
    """Named by a hash of the sources: numba misses a change in a file that a function imports."""
    bots = Path(__file__).parents[1]
    folders = [*(bots / name for name in _COMPILED_FOLDERS), package]
    sources = [path for folder in dict.fromkeys(folders) for path in sorted(folder.glob("*.py"))]
    sources.append(bots.parent / "engine" / "bidding.py")  # For its lowest bid.
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("euchre-server", appauthor=False)
    folder = Path(root, f"kernel-{digest[:16]}")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)  # Marks it as in use.
        _remove_others_if_unused(folder)
    return folder


def _remove_others_if_unused(own: Path) -> None:
    now = own.stat().st_mtime  # The file system's clock dated the others, and ours may differ.
    for folder in set(own.parent.glob("kernel-" + "[0-9a-f]" * 16)) - {own}:
        with suppress(OSError):
            if now - folder.stat().st_mtime > _REMOVED_AFTER_SECONDS:
                shutil.rmtree(folder)
