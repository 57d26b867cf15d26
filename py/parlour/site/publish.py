"""Writing the site into a folder that may hold other people's files."""

import contextlib
import json
from pathlib import Path

from parlour.site.cache import digest
from parlour.site.errors import SiteError
from parlour.site.sources import Files

LEDGER = ".parlour-files.json"
"""What builds have written in the folder: for each path, the hashes that it may have."""

# Written last, in this order, so that a folder that is being served never names a file it lacks.
_ENTRANCES = ("index.html", "sw.js")


def publish(site: Files, folder: Path) -> None:
    """Write the site, and remove what is left of an earlier one. Any other file stays as it is."""
    try:
        _publish(site, folder)
    except OSError as error:
        raise SiteError(f"cannot write {error.filename or folder}: {error.strerror}") from error


def _publish(site: Files, folder: Path) -> None:
    ours = _still_ours(folder)
    hashes = {path: digest(content) for path, content in site.items()}
    for path in site:
        if path not in ours and (folder / path).exists() and _hash_of(folder / path) != hashes[path]:
            raise SiteError(
                f"{folder / path} is in the way, and is not as a build of Parlour left it. "
                "Move it, or choose another folder. Nothing was changed."
            )
    folder.mkdir(parents=True, exist_ok=True)
    # Noted beforehand, so that the next build can finish one that was interrupted.
    _note(folder, ours, hashes)
    for path in [*(path for path in site if path not in _ENTRANCES), *(p for p in _ENTRANCES if p in site)]:
        if ours.get(path) != hashes[path]:
            _write(folder / path, site[path])
    for path in ours.keys() - site.keys():
        (folder / path).unlink()
        for parent in Path(path).parents[:-1]:
            with contextlib.suppress(OSError):  # not empty
                (folder / parent).rmdir()
    _note(folder, hashes)


def _still_ours(folder: Path) -> dict[str, str]:
    """The files that a build wrote here and nobody has changed since, with their hashes."""
    if not (folder / LEDGER).exists():
        return {}
    try:
        return {
            path: found
            for path, hashes in json.loads((folder / LEDGER).read_bytes()).items()
            if (folder / path).resolve().is_relative_to(folder.resolve())
            and (found := _hash_of(folder / path))
            and found in hashes
        }
    except (ValueError, AttributeError, TypeError) as error:
        raise SiteError(f"{folder / LEDGER} is damaged. Build into an empty folder instead.") from error


def _hash_of(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None


def _note(folder: Path, *states: dict[str, str]) -> None:
    paths = sorted({path for state in states for path in state})
    ledger = {path: [state[path] for state in states if path in state] for path in paths}
    _write(folder / LEDGER, json.dumps(ledger, indent=1).encode())


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.parlour-part")
    unfinished.write_bytes(content)
    unfinished.replace(path)
