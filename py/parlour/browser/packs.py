"""Imports the modules that are not in the wheel. `parlour.site.packs` says how they are divided."""

import marshal
import sys
import zlib
from collections.abc import Callable
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

HEADER = 16
"""Bytes of a .pyc before its code."""


class Packs(MetaPathFinder, Loader):
    def __init__(self, homes: dict[str, str], fetch: Callable[[str], bytes]) -> None:
        self.homes, self.fetch = homes, fetch
        self._opened: dict[str, tuple[bool, bytes]] = {}

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if name not in self.homes:
            return None
        if name not in self._opened:
            self._opened |= marshal.loads(zlib.decompress(self.fetch(self.homes[name])))
        return ModuleSpec(name, self, is_package=self._opened[name][0])

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._opened.pop(module.__name__)[1][HEADER:]), vars(module))


def install(fetch: Callable[[str], bytes]) -> Packs:
    """`fetch` gives a pack by its name. In a restored snapshot, this only changes where they come from."""
    packs = next((finder for finder in sys.meta_path if isinstance(finder, Packs)), None)
    if packs is None:
        sys.meta_path.insert(0, packs := Packs(import_module("parlour.browser.pack_index").HOMES, fetch))
    packs.fetch = fetch
    return packs
