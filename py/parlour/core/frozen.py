"""A dict that cannot be changed, for what a match shares with its views."""

from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """Unlike `MappingProxyType` it can be pickled, copied and written as JSON."""

    __slots__ = ()

    def _refuse(self, *_arguments: Any, **_more: Any) -> NoReturn:
        raise TypeError("this belongs to the match and cannot be changed; copy it with dict(...)")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def frozen(values: Any) -> FrozenDict[Any, Any]:
    """A mapping, and the dicts among its values, as `FrozenDict`s."""
    return FrozenDict({key: frozen(value) if type(value) is dict else value for key, value in values.items()})
