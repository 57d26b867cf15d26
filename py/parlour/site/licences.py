"""The licence texts of all that the site ships."""

import re
from importlib.metadata import distribution

from parlour.site import downloads, sources, wheels

_INSIDE = """Pyodide and PyScript are shipped as their makers built them, but for two edits to pyodide.mjs and
pyodide.asm.mjs. A switch named avoidWasmGc is added, and some set-up for C extensions is taken out. The edits
are made by site/wasm_gc.py and site/linking.py in Parlour's source, and the edited files keep their licence.
Other open-source libraries are compiled into Pyodide and PyScript.
Their notices are at https://docs.python.org/3.14/license.html,
https://github.com/pyodide/pyodide and https://github.com/pyscript/pyscript."""

_ZXING = """The reader of QR codes is ZXing-C++, by the ZXing authors, Nu-book Inc., Axel Waggershauser and
others: https://github.com/zxing-cpp/zxing-cpp. It is under the Apache License 2.0, whose text is given above
for @pyscript/core."""


def licences() -> str:
    pyodide = downloads.pin("pyodide")
    texts = {
        "Parlour": sources.text("LICENSE"),
        f"{pyodide} (source: https://github.com/pyodide/pyodide)": sources.text(
            "static/licences/pyodide.txt"
        ),
        f"Python {downloads.BROWSER_PYTHON} (its library cut down and compiled)": sources.text(
            "static/licences/python.txt"
        ),
    }
    for name in ("@pyscript/core", "idiomorph", "mqtt", "zxing-wasm", "micropip"):
        for path, content in downloads.package(name).items():
            if path.rpartition("/")[2].startswith("LICENSE"):
                texts[f"{downloads.pin(name)} ({path})"] = content.decode()
    for name in wheels.BUNDLED:
        installed = distribution(name)
        for file in installed.files or ():
            if file.name.startswith("LICENSE"):
                texts[f"{name} {installed.version}"] = file.read_text(encoding="utf-8")
            elif str(file) == f"{name}.py":  # a lone module has its licence in its first comment
                comment = file.read_text(encoding="utf-8").partition("\n\n")[0]
                texts[f"{name} {installed.version}"] = re.sub(r"(?m)^# ?", "", comment)
    texts["ZXing-C++, inside zxing-wasm"] = _ZXING
    texts["Libraries inside Pyodide and PyScript"] = _INSIDE
    rule = "=" * 78
    return "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in texts.items())
