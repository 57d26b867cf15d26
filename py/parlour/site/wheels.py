"""The wheel that micropip installs in the page."""

import base64
import hashlib
import re
from importlib.util import find_spec
from pathlib import Path

from parlour.site import archives, sources
from parlour.site.sources import Files
from parlour.ui.kit import i18n

# Browsers tell releases apart by their folder's hash, so this version never has to change.
NAME = "parlour-1-py3-none-any.whl"
_INFO = "parlour-1.dist-info"

# Inside our wheel, so that micropip never asks an index. MarkupSafe works without its C extension.
BUNDLED = ("htpy", "markupsafe", "qrcodegen")
_HOST_ONLY = re.compile(r"parlour/(site/|arena/|cli|__main__)|htpy/(django|starlette|html2htpy)")


def contents() -> Files:
    """The sources and catalogues that the page needs."""
    files = sources.files(sources.PACKAGE.parent, "parlour/**/*.py")
    for name in BUNDLED:
        spec = find_spec(name)
        assert spec and spec.origin
        if spec.submodule_search_locations:
            files |= sources.files(Path(spec.origin).parents[1], f"{name}/**/*.py")
        else:
            files[f"{name}.py"] = Path(spec.origin).read_bytes()
    for catalogue in sorted(sources.PACKAGE.glob("locale/*.po")):
        files[f"parlour/locale/{catalogue.stem}.py"] = f"MO = {i18n.compiled(catalogue.stem)!r}".encode()
    files["parlour/locale/__init__.py"] = b""
    return {path: content for path, content in files.items() if not _HOST_ONLY.match(path)}


def parlour_wheel(files: Files) -> bytes:
    metadata = b"Metadata-Version: 2.1\nName: parlour\nVersion: 1\n"
    tags = b"Wheel-Version: 1.0\nGenerator: parlour\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    return wheel(files | {f"{_INFO}/METADATA": metadata, f"{_INFO}/WHEEL": tags})


def wheel(files: Files) -> bytes:
    """Zip a distribution's files, with a fresh RECORD of them."""
    info = next(path for path in files if path.endswith(".dist-info/WHEEL")).removesuffix("/WHEEL")
    record = f"{info}/RECORD"
    lines = [f"{path},{_hash(files[path])},{len(files[path])}\n" for path in sorted(files) if path != record]
    return archives.zipped(files | {record: "".join([*lines, f"{record},,\n"]).encode()})


def _hash(content: bytes) -> str:
    return "sha256=" + base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
