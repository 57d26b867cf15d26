"""Spares Pyodide the work of getting ready for C extensions, of which the site loads none.

As published, each start gives some 8,000 C functions and variables a name in JavaScript and an address,
and compiles a wrapper for each function of OpenGL.
"""

import re
from collections import Counter

from parlour.site import downloads, sources
from parlour.site.errors import SiteError
from parlour.site.sources import Files

SCRIPT = "pyodide.asm.mjs"
_EDITS = {
    # The addresses. The interpreter itself asks for none of them.
    "updateGOT(origExports);": "",
    # The wrappers.
    "of Object.entries(GOT)){if(entry.value==-1": (
        'of Object.entries(GOT)){if(!symName.startsWith("emscripten_gl")&&entry.value==-1'
    ),
}
_NAMING = re.compile(r'(?<=;)(_\w+)=Module\["\w+"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')
_DECLARING = re.compile(r"var [\w,]+;(?=function assignWasmExports\()")
_WORD = re.compile(r"\w+")


def without_extensions(pyodide: Files) -> Files:
    script = pyodide[SCRIPT].decode()
    places = [*map(script.count, _EDITS), len(_DECLARING.findall(script))]
    if set(places) != {1} or not _NAMING.search(script):
        raise SiteError(
            f"{SCRIPT} of {downloads.pin('pyodide')} is not as site/linking.py expects. "
            "Bring that module up to date, or do without it."
        )
    for old, new in _EDITS.items():
        script = script.replace(old, new)
    callers = pyodide["pyodide.mjs"].decode() + sources.text("static/python.js")
    return pyodide | {SCRIPT: _without_unused_names(script, callers).encode()}


def _without_unused_names(script: str, callers: str) -> str:
    """Such a name is mentioned only where it is declared, and where it gets its value."""
    mentions = Counter(_WORD.findall(f"{_NAMING.sub('', script)} {callers}"))
    unused = {name for name in _NAMING.findall(script) if mentions[name] == 1}
    script = _NAMING.sub(lambda naming: "" if naming[1] in unused else naming[0], script)
    return _DECLARING.sub(
        lambda names: ",".join(name for name in names[0].split(",") if name not in unused), script
    )
