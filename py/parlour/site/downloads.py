"""The packages pinned in static/pins.json: fetched once, checked by hash on every use.

npm and pip do the fetching, so the user's own registry and proxy settings hold.
"""

import base64
import hashlib
import json
import sys
from dataclasses import dataclass
from functools import cache as memoised
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.site import archives, cache, sources, tools
from parlour.site.errors import SiteError
from parlour.site.sources import Files

BROWSER_PYTHON = "3.14"


def integrity(content: bytes) -> str:
    """A hash in the form that both npm and a browser's `fetch` use."""
    return "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()


@dataclass(frozen=True)
class Pin:
    name: str
    registry: str
    version: str
    integrity: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    def archive(self) -> bytes:
        entry = f"downloads/{cache.digest(self.integrity)}"
        content = cache.read(entry)
        if content is None or integrity(content) != self.integrity:
            content = self._download()
            if integrity(content) != self.integrity:
                raise SiteError(
                    f"the download of {self} does not match its pinned hash, so it was not used.\n"
                    f"  pinned: {self.integrity}\n  found:  {integrity(content)}"
                )
            cache.write(entry, content)
        return content

    def _download(self) -> bytes:
        if self.registry == "npm":
            command = [*tools.node_tool("npm"), "pack", "--ignore-scripts", f"{self.name}@{self.version}"]
        else:
            command = [*tools.pip(), "download", "--no-deps", "--only-binary=:all:"]
            command += ["--python-version", BROWSER_PYTHON, f"{self.name}=={self.version}"]
        print(f"Downloading {self} (once)...", file=sys.stderr)
        failure = f"could not download {self} from {self.registry}. Check your connection and try again."
        with TemporaryDirectory() as folder:
            tools.run(command, Path(folder), failure)
            return b"".join(path.read_bytes() for path in Path(folder).iterdir())


def pin(name: str) -> Pin:
    return Pin(name, **json.loads(sources.text("static/pins.json"))[name])


@memoised
def package(name: str) -> Files:
    """The files of a pinned package."""
    pinned = pin(name)
    return (archives.untarred if pinned.registry == "npm" else archives.unzipped)(pinned.archive())
