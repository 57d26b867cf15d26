"""The browser's standard library: the part that the site can come to import, compiled."""

import marshal
import re
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from parlour.site import archives, bytecode, cache, downloads, sources
from parlour.site.sources import Files

# What is imported from C, from JavaScript, by PyScript or by a computed name, where we cannot see it.
_UNSEEN = re.compile(
    r"_?pyodide(\.(?!console).*)?|site(customize)?|zipimport|asyncio|base64|html|inspect|json|pathlib|warnings|_strptime"
    r"|_pylong|_sysconfigdata.*|encodings\.(ascii|cp437|cp125[12]|idna|latin_1|utf_(8|16|32).*|.*unicode_escape)"
)

# Inside a function or a `try`, the library imports these only for what a page lacks: self-tests, debugging
# aids, processes, networking and rare archives. They are still shipped if a module of ours imports them.
_BYWAYS = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|argparse|concurrent\.(interpreters|futures\.(process|interpreter))|configparser"
    r"|ctypes|doctest|email\.(generator|policy)|encodings\.\w+|getopt|http|logging\.\w+|mimetypes|multiprocessing"
    r"|optparse|pdb|pickle|plistlib|pydoc|unittest|urllib\.request|webbrowser|xml"
    r"|ssl|bz2|lzma|compression)(\..*)?"
)

# Neither Pyodide, PyScript nor micropip imports these in starting, so they can wait in a pack.
_NOT_TO_START = re.compile(
    r"(_ast_unparse|_compat_pickle|_pylong|_strptime|calendar|csv|decimal|difflib|email\.\w+|fractions|ftplib|gzip"
    r"|http|numbers|pickle|pprint|quopri|statistics|stringprep|tracemalloc|urllib\.(error|request|response)"
    r"|asyncio\.(proactor|windows)_\w+|importlib\.resources|hmac|netrc|secrets"
    r"|encodings\.(cp125.|idna|punycode|utf_(16|32)\w*))(\..*)?"
)
# The interpreter holds these itself.
_FROZEN = re.compile(
    r"abc|codecs|io|os|site|stat|zipimport|_collections_abc|_sitebuiltins|(generic|nt|posix)path"
    r"|importlib\.(_bootstrap\w*|machinery|util)"
)
# These are needed before a pack can be opened.
_UNPACKED = ("encodings/", "sitecustomize.py", "starter/", "types.py")
_STARTER = ("starter/__init__.py", "starter/late_methods.py", "starter/packs.py")
# Pyodide reads its own docstrings.
_NEED_DOCSTRINGS = ("_pyodide/", "pyodide/")

_IMPORT = re.compile(r"^([ \t]*)(?:from ([\w.]+) )?import (\([^)]*\)?|(?:\\\n|[^\n])*)", re.MULTILINE)


def imports(path: str, source: bytes) -> tuple[set[str], set[str]]:
    """The modules that a file imports at its top level, and those in a function or a branch.

    It reads text, because the host's Python may be too old to parse the browser's library. Some of the
    names will be no modules at all, which does no harm.
    """
    eager: set[str] = set()
    lazy: set[str] = set()
    for indent, origin, names in _IMPORT.findall(source.decode(errors="replace").replace("\r", "")):
        dots = len(origin) - len(origin.lstrip("."))
        parents = [*(path.split("/")[:-dots] if dots else []), *filter(None, origin.split("."))]
        for name in re.findall(r"[\w.*]+", re.sub(r"#.*|\bas \w+", "", names)):
            (lazy if indent else eager).add(".".join([*parents, name]))
    return eager, lazy


def needed(files: Files, *, byways: bool) -> set[str]:
    """What these files import, with or without the byways."""
    names: set[str] = set()
    for path, source in files.items():
        if path.endswith(".py"):
            eager, lazy = imports(path, source)
            names |= eager | {name for name in lazy if byways or not _BYWAYS.fullmatch(name)}
    return names


def pruned(library: Files, wanted: set[str]) -> Files:
    """The wanted modules of a library, the packages they are in, and all that they import in turn."""
    paths = {module_of(path): path for path in library if path.endswith(".py")}
    kept: Files = {}
    while wanted:
        lineage = {name.rsplit(".", up)[0] for name in wanted for up in range(name.count(".") + 1)}
        new = {
            paths[name]: library[paths[name]] for name in lineage & paths.keys() if paths[name] not in kept
        }
        kept |= new
        wanted = needed(new, byways=False)
    return kept


def library_for(ours: Files) -> tuple[bytes, Files]:
    """The library that serves our modules, with micropip: a python_stdlib.zip, and sources that can wait."""
    whole = archives.unzipped(downloads.package("pyodide")["python_stdlib.zip"])
    whole["sitecustomize.py"] = sources.text("py/starter/sitecustomize.py").encode()
    whole |= {path: sources.text(f"py/{path}").encode() for path in _STARTER}
    whole |= _micropip()
    wanted = set(filter(_UNSEEN.fullmatch, map(module_of, whole)))
    wanted |= {"micropip", *needed(ours, byways=True)}
    kept = {
        path: code for path, code in pruned(whole, wanted).items() if not _FROZEN.fullmatch(module_of(path))
    }
    later = {path: kept.pop(path) for path in list(kept) if _NOT_TO_START.fullmatch(module_of(path))}

    def make() -> bytes:
        print("Compiling Python's library for the browser (once)...", file=sys.stderr)
        documented = {path: source for path, source in kept.items() if path.startswith(_NEED_DOCSTRINGS)}
        bare = {path: source for path, source in kept.items() if path not in documented}
        compiled = bytecode.compiled(documented) | bytecode.compiled(bare, docstrings=False)
        loose = {path: code for path, code in compiled.items() if path.startswith(_UNPACKED)}
        pack = packed((path for path in kept if not path.startswith(_UNPACKED)), compiled)
        return archives.zipped(loose | {"starter/modules.bin": pack})

    recipe = [Path(path).read_bytes() for path in (__file__, bytecode.__file__)]
    recipe += [kept[path] for path in ("sitecustomize.py", *_STARTER)]
    name = cache.digest(
        *(downloads.pin(name).integrity for name in ("pyodide", "micropip")), *recipe, *sorted(kept)
    )
    return cache.remember(f"libraries/{name}", make), later


def _micropip() -> Files:
    """In a pack, each of its folders needs an __init__.py."""
    modules = {path: file for path, file in downloads.package("micropip").items() if path.endswith(".py")}
    folders = {folder for path in modules for folder in PurePosixPath(path).parents[:-1]}
    return {f"{folder}/__init__.py": b"" for folder in folders} | modules


def packed(paths: Iterable[str], compiled: Files) -> bytes:
    """A pack is compressed whole. It is smaller than a zip of the same files, and quicker to read."""
    pack = {module_of(path): (path.endswith("/__init__.py"), compiled[f"{path}c"]) for path in sorted(paths)}
    # Version 2 of marshal is the same in every Python.
    return zlib.compress(marshal.dumps(pack, 2), 9)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
