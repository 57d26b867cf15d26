"""Compiling Python ahead of time, which halves the page's start-up.

Bytecode belongs to one version of Python, so the very Pyodide that the site ships does it, under Node.
"""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.site import archives, cache, downloads, tools
from parlour.site.errors import SiteError
from parlour.site.sources import Files

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

# Tracebacks keep their line numbers, but not the column numbers, which are no use without the sources.
_LAUNCHER = """
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(readFileSync("compile.py", "utf8"));
writeFileSync("results.zip", pyodide.FS.readFile("results.zip"));
"""

# A .pyc is the magic number, a flag for "do not look for my source", eight unused bytes, and the code.
_COMPILER = """
import marshal, zipfile
from importlib.util import MAGIC_NUMBER
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("results.zip", "w") as results:
    for name in sources.namelist():
        try:
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize={optimize})
        except SyntaxError as error:
            results.writestr("error", f"{{name}}, line {{error.lineno}}: {{error.msg}}")
            break
        results.writestr(name, MAGIC_NUMBER + (1).to_bytes(12, "little") + marshal.dumps(code))
"""


def compiled(files: Files, *, docstrings: bool = True, library: bytes | None = None) -> Files:
    """The files with each .py replaced by its .pyc. An already compiled `library` starts Pyodide sooner."""
    compiler = _COMPILER.format(optimize=0 if docstrings else 2)
    recipe = cache.digest(downloads.pin("pyodide").integrity, _LAUNCHER, compiler)
    entries = {
        name: f"bytecode/{cache.digest(recipe, name, source)}"
        for name, source in files.items()
        if name.endswith(".py")
    }
    done = {name: code for name, entry in entries.items() if (code := cache.read(entry))}
    if missing := {name: files[name] for name in entries if name not in done}:
        for name, code in _run(compiler, missing, library).items():
            cache.write(entries[name], code)
            done[name] = code
    others = {name: content for name, content in files.items() if name not in entries}
    return others | {f"{name}c": code for name, code in done.items()}


def _run(compiler: str, modules: Files, library: bytes | None) -> Files:
    node = tools.node_tool("node")
    files = {name: downloads.package("pyodide")[name] for name in PYODIDE_FILES}
    if library:
        files["python_stdlib.zip"] = library
    files["launch.mjs"] = _LAUNCHER.encode()
    files["compile.py"] = compiler.encode()
    files["sources.zip"] = archives.zipped(modules, zipfile.ZIP_STORED)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        failure = f"Node could not run Pyodide. It needs Node.js {tools.OLDEST_NODE} or newer."
        tools.run([*node, "launch.mjs"], folder, failure)
        results = archives.unzipped((folder / "results.zip").read_bytes())
    if "error" in results:
        raise SiteError(f"cannot compile {results['error'].decode()}")
    return results
