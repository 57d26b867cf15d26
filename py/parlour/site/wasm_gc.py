"""Keeps Pyodide off WebAssembly's garbage collection (wasm-gc) where static/code.js asks for that.

With it, iOS 18 hangs or crashes the tab. Pyodide uses it in two small modules, and has a way round each for
browsers that lack it, so the build adds a switch that takes those ways.
"""

from parlour.site import downloads
from parlour.site.errors import SiteError
from parlour.site.sources import Files

_SWITCH = "if(globalThis.avoidWasmGc)return 0;"
_USES = {
    # The module that marks a JavaScript error.
    "pyodide.mjs": ("=async function(){", "try{let e=await WebAssembly.compile("),
    # The module through which Python calls a C function.
    "pyodide.asm.mjs": ("function getPyEMTrampolinePtr(){", "let trampolineModule;"),
}
"""For each script, the text just before the switch's place and just after it."""
_COMPILING = ("WebAssembly.compile(", "new WebAssembly.Module(")
_KNOWN_MODULES = {"pyodide.mjs": 1, "pyodide.asm.mjs": 4}
"""How many places compile a module. One more may be one more use of wasm-gc."""


def with_switch(pyodide: Files) -> Files:
    return pyodide | {name: _switched(name, pyodide[name].decode()).encode() for name in _USES}


def _switched(name: str, script: str) -> str:
    before, after = _USES[name]
    modules = sum(script.count(call) for call in _COMPILING)
    if script.count(before + after) != 1 or modules != _KNOWN_MODULES[name]:
        raise SiteError(
            f"{name} of {downloads.pin('pyodide')} is not as site/wasm_gc.py expects, so the site might "
            "crash on iPhones. Find where this Pyodide uses wasm-gc, and bring that module up to date."
        )
    return script.replace(before + after, before + _SWITCH + after)
