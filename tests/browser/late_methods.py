"""Runs in the page. Every sort of dataclass is tried with late methods, and with the library's own."""

import copy
import dataclasses
import itertools
import pickle
import sys
from dataclasses import InitVar, dataclass, field, replace
from types import ModuleType

from starter import late_methods

OPTIONS = ("frozen", "eq", "order", "unsafe_hash", "slots", "kw_only")
home = sys.modules["pickled"] = ModuleType("pickled")
USES = (
    repr,
    lambda one: one == replace(one),
    lambda one: one != replace(one, size=9),
    lambda one: one < replace(one, size=9),
    lambda one: one >= replace(one, size=9),
    lambda one: hash(one) == hash(replace(one)),
    lambda one: one.notes is replace(one).notes is not type(one)().notes,
    lambda one: pickle.loads(pickle.dumps(one)),
    copy.deepcopy,
    dataclasses.astuple,
    lambda one: type(one)(2),
    lambda one: setattr(one, "size", 3),
    lambda one: setattr(one, "other", 3),
    lambda one: delattr(one, "size"),
)


def family(options):
    @dataclass(**options)
    class Base:
        size: int = 1
        notes: list = field(default_factory=list, compare=False)

    @dataclass(**options)
    class Child(Base):
        name: str = "a"
        extra: InitVar[int] = 0

        def __post_init__(self, extra):
            self.notes.append(extra)

    class Plain(Base):
        pass

    @dataclass(**options)
    class Own(Base):
        def __eq__(self, other):
            return self is other

    kinds = Plain, Child, Own, Base
    for kind in kinds:
        kind.__module__, kind.__qualname__ = home.__name__, kind.__name__
        setattr(home, kind.__name__, kind)
    return kinds


def outcomes():
    for chosen in itertools.combinations(OPTIONS, 2):
        options = {name: name != "eq" for name in chosen}
        if chosen == ("eq", "order"):
            continue  # order needs equality
        for kind, use in itertools.product(family(options), USES):
            try:
                yield repr(use(kind()))
            except (TypeError, AttributeError) as error:
                yield f"{type(error).__name__} from {kind.__name__}"


result = [list(outcomes())]
dataclasses._FuncBuilder.add_fns_to_class = late_methods._make_methods
result.append(list(outcomes()))
