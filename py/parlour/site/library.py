"""The browser's standard library: the part that the site can come to import, compiled."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from parlour.site import archives, bytecode, cache, downloads
from parlour.site.sources import Files

# What the interpreter, Pyodide and PyScript import by themselves.
_STARTERS = {"_pyodide", "pyodide", "encodings", "site", "zipimport", "asyncio", "base64", "html", "inspect"}
_STARTERS |= {"json", "pathlib", "_sysconfigdata__emscripten_wasm32-emscripten", "_strptime", "_pylong"}

# The library mentions these only in its self-tests, debugging aids and network code. They are shipped if
# a module of ours imports them.
_BYWAYS = {
    "_pyrepl",
    "argparse",
    "ctypes",
    "doctest",
    "ftplib",
    "multiprocessing",
    "pdb",
    "pydoc",
    "unittest",
}
_BYWAYS |= {"xml", "_pydatetime", "_pyio", "optparse", "plistlib"}

# Pyodide reads its own docstrings.
_NEED_DOCSTRINGS = {"_pyodide", "pyodide"}

_IMPORT = re.compile(rb"^[ \t]*(?:from (\w+)[\w.]* import|import ([\w., ]+))", re.MULTILINE)


def imports(modules: Iterable[bytes]) -> set[str]:
    """The top-level names that these sources import anywhere, and perhaps a few that they only mention.

    It reads text because the host's Python may be too old to parse the browser's library.
    """
    return {
        name.split()[0].partition(b".")[0].decode()
        for source in modules
        for origin, names in _IMPORT.findall(source)
        for name in (origin or names).split(b",")
        if name.strip()
    }


def pruned(library: Files, wanted: set[str]) -> Files:
    """The wanted modules and packages of a library, and all that they import in turn."""
    by_name: defaultdict[str, Files] = defaultdict(dict)
    for path, content in library.items():
        by_name[_top(path)][path] = content
    kept: set[str] = set()
    while wanted:
        kept |= wanted
        wanted = imports(source for name in wanted for source in by_name[name].values()) - kept - _BYWAYS
    return {path: content for name in kept for path, content in by_name[name].items()}


def library_for(users: Files) -> bytes:
    """A python_stdlib.zip that serves these modules."""
    whole = archives.unzipped(downloads.package("pyodide")["python_stdlib.zip"])
    names = imports(source for path, source in users.items() if path.endswith(".py"))
    kept = pruned(whole, names | _STARTERS)

    def make() -> bytes:
        print("Compiling Python's library for the browser (once)...", file=sys.stderr)
        documented = {path: source for path, source in kept.items() if _top(path) in _NEED_DOCSTRINGS}
        bare = {path: source for path, source in kept.items() if path not in documented}
        return archives.zipped(bytecode.compiled(documented) | bytecode.compiled(bare, docstrings=False))

    recipe = [Path(path).read_bytes() for path in (__file__, bytecode.__file__)]
    return cache.remember(
        f"libraries/{cache.digest(downloads.pin('pyodide').integrity, *recipe, *sorted(kept))}", make
    )


def _top(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")
