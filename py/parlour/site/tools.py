"""The other programs that a build runs."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from parlour.site.errors import SiteError

OLDEST_NODE = 18


def node_tool(name: str) -> list[str]:
    # On Windows, Python 3.12.0 finds npm's Unix shell script before npm.cmd.
    endings = (".exe", ".cmd") if sys.platform == "win32" else ("",)
    if found := next(filter(None, (shutil.which(name + ending) for ending in endings)), None):
        return [found]
    raise SiteError(
        f"{name} is not on PATH. Building the site needs Node.js {OLDEST_NODE} or newer, with npm: "
        "install it from https://nodejs.org/ and try again."
    )


def pip() -> list[str]:
    """This Python's pip, or any other: pipx and uv make environments without one."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):
        return [found]
    raise SiteError(f"pip is needed to download micropip. Run `{sys.executable} -m ensurepip` and try again.")


def run(command: Sequence[str], folder: Path, failure: str) -> None:
    """Run a command in a folder. If it fails, say `failure` and then the command's own last words."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    except OSError as error:
        raise SiteError(f"{failure}\n  {command[0]}: {error.strerror}") from error
    if done.returncode:
        last_words = (done.stderr or done.stdout).strip().splitlines()[-8:]
        raise SiteError("\n  ".join([failure, *(line[:200] for line in last_words)]))
