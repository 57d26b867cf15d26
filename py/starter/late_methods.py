"""Makes dataclasses cheaper to import.

A dataclass writes the source of up to six methods and compiles it, though most are never called.
Here each is compiled on first use. This relies on private parts of `dataclasses` in the pinned Pyodide.
"""

import dataclasses
from copy import copy
from typing import Any

_library: Any = dataclasses
_make_methods = _library._FuncBuilder.add_fns_to_class


class LateMethod:
    """Stands in for one method of a class, until the library is asked to make it."""

    def __init__(self, builder: Any, owner: type, name: str, source: str) -> None:
        self._builder, self._owner, self._name, self._source = builder, owner, name, source

    def __get__(self, instance: object, kind: type | None = None) -> Any:
        if vars(self._owner)[self._name] is self:  # `Protocol` copies methods into subclasses
            alone = copy(self._builder)
            alone.names, alone.src = [self._name], [self._source]
            alone.unconditional_adds = {self._name: True}
            _make_methods(alone, self._owner)
        return vars(self._owner)[self._name].__get__(instance, kind)


def _promise_methods(builder: Any, owner: type) -> None:
    if any(name in vars(owner) for name in builder.overwrite_errors):
        _make_methods(builder, owner)  # which says what is wrong
    for name, source in zip(builder.names, builder.src, strict=True):
        if name in builder.unconditional_adds or name not in vars(owner):
            setattr(owner, name, LateMethod(builder, owner, name, source))
    # Without a docstring, the library would work one out from the signature of `__init__`.
    owner.__doc__ = owner.__doc__ or owner.__name__


def install() -> None:
    _library._FuncBuilder.add_fns_to_class = _promise_methods
