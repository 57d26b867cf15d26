"""The per-user cache of downloads and compiled code.

An entry is named by a hash of what went into it and appears all at once, so builds can share the cache
without locks, and any part of it can be deleted between builds. It begins with a hash of its own contents,
so that a damaged one is made again.
"""

import hashlib
import os
import sys
import uuid
from collections.abc import Callable
from pathlib import Path

from parlour.site.errors import SiteError


def folder() -> Path:
    if chosen := os.environ.get("PARLOUR_CACHE"):
        return Path(chosen).resolve()
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home()) / "parlour" / "cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "parlour"


def digest(*parts: str | bytes) -> str:
    """A name for these contents, in this order."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:20]


def read(name: str) -> bytes | None:
    try:
        seal, _newline, content = (folder() / name).read_bytes().partition(b"\n")
    except OSError:
        return None
    return content if seal == digest(content).encode() else None


def write(name: str, content: bytes) -> None:
    path = folder() / name
    unfinished = path.with_name(f"{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(digest(content).encode() + b"\n" + content)
        unfinished.replace(path)
    except OSError as error:
        raise SiteError(
            f"cannot write to the cache in {folder()} ({error.strerror}). "
            "Set PARLOUR_CACHE to a folder that you can write to."
        ) from error


def remember(name: str, make: Callable[[], bytes]) -> bytes:
    if (content := read(name)) is None:
        write(name, content := make())
    return content
