"""PyScript, Pyodide and micropip, as the site serves them."""

import hashlib
import json
from collections.abc import Callable

from parlour.site import bytecode, downloads, linking, wasm_gc, wheels
from parlour.site.sources import Files

# PyScript's editor, terminal and other plug-ins are switched off in pyscript.toml, and left out here.
_PYSCRIPT_SCRIPTS = ("core.js", "core-", "error-", "pyodide_graph-", "toml-V")


def pyscript() -> Files:
    scripts = {path.removeprefix("dist/"): file for path, file in downloads.package("@pyscript/core").items()}
    return {
        f"pyscript/{name}": script
        for name, script in scripts.items()
        if name.startswith(_PYSCRIPT_SCRIPTS) and name.endswith(".js")
    }


def _edited(files: Files) -> Files:
    return linking.without_extensions(wasm_gc.with_switch(files))


def pyodide(library: bytes, micropip: bytes, edit: Callable[[Files], Files] = _edited) -> Files:
    """Pyodide with this standard library, and with this micropip wheel as the only package it knows."""
    files = edit({name: downloads.package("pyodide")[name] for name in bytecode.PYODIDE_FILES})
    wheel_name = f"micropip-{downloads.pin('micropip').version}-py3-none-any.whl"
    lock = json.loads(files["pyodide-lock.json"])
    ours = {"file_name": wheel_name, "sha256": hashlib.sha256(micropip).hexdigest()}
    lock["packages"] = {"micropip": lock["packages"]["micropip"] | ours}
    files |= {
        "python_stdlib.zip": library,
        "pyodide-lock.json": json.dumps(lock).encode(),
        wheel_name: micropip,
    }
    return {f"pyodide/{name}": content for name, content in files.items()}


def runtime(library: bytes) -> Files:
    """micropip's code is in the library. Its wheel keeps only its record, as Pyodide unpacks files slowly."""
    micropip = {path: file for path, file in downloads.package("micropip").items() if ".dist-info/" in path}
    return pyscript() | pyodide(library, wheels.wheel(micropip))
