"""Imports modules from packs. `parlour.site.packs` says how they are divided.

Python's own library is a pack too, so this imports only `types` and what is built into the interpreter.
"""

import marshal
import sys
import zlib
from _collections_abc import Callable
from _frozen_importlib import ModuleSpec
from types import ModuleType

HEADER = 16
"""Bytes of a .pyc before its code."""


def opened(pack: bytes) -> dict[str, tuple[bool, bytes]]:
    """For each module, whether it is a package, and its .pyc."""
    modules: dict[str, tuple[bool, bytes]] = marshal.loads(zlib.decompress(pack))
    return modules


class Packs:
    """A finder and a loader, as the import system knows them."""

    fetch: Callable[[str], bytes]

    def __init__(self) -> None:
        self.homes: dict[str, str] = {}
        """The pack of each module that may have to be fetched."""
        self._opened: dict[str, tuple[bool, bytes]] = {}

    def open_inside(self, package: ModuleType) -> None:
        """The package lies in a zip, or has been unpacked by micropip. Its own loader knows which."""
        read = package.__spec__.loader.get_data  # type: ignore[union-attr]
        self._opened |= opened(read(f"{package.__path__[0]}/modules.bin"))

    def find_spec(self, name: str, _path: object = None, _target: object = None, /) -> ModuleSpec | None:
        if name not in self._opened:
            if name not in self.homes:
                return None
            self._opened |= opened(self.fetch(self.homes[name]))
        return ModuleSpec(name, self, is_package=self._opened[name][0])  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        """The usual kind of module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._opened.pop(module.__name__)[1][HEADER:]), vars(module))


_packs = Packs()


def install_library() -> None:
    _packs.open_inside(sys.modules["starter"])
    sys.meta_path.insert(0, _packs)


def install(fetch: Callable[[str], bytes]) -> Packs:
    """Add the wheel's pack, unless a snapshot has it already, and those that `fetch` gives by name."""
    if not _packs.homes:
        wheel = __import__("parlour_packs")
        _packs.open_inside(wheel)
        _packs.homes = wheel.HOMES
    _packs.fetch = fetch
    return _packs
