import pytest

from parlour.site import cache, sources
from parlour.site.library import imports, library_for, needed, pruned


def test_imports_are_found_in_every_form():
    source = b"""
import a, b.c as d  # comment
from e.f import (
    g,  # comment
    h as i,
)
from . import sibling
from ..aunt import \\
    cousin
def later():
\timport j\r
"""
    eager = {"a", "b.c", "e.f.g", "e.f.h", "family.home.sibling", "family.aunt.cousin"}
    assert imports("family/home/me.py", source) == (eager, {"j"})


def test_pruning_follows_imports_but_not_into_the_byways():
    library = {
        "heapq.py": b"from re._parser import parse\ndef _test():\n    import doctest, enum",
        "re/__init__.py": b"import pickle",
        "re/_parser.py": b"import heapq",
        "re/unused.py": b"",
        **dict.fromkeys(["doctest.py", "enum.py", "pickle.py", "wave.py"], b""),
    }
    assert set(library) - set(pruned(library, {"heapq"})) == {"doctest.py", "re/unused.py", "wave.py"}


def test_a_module_of_ours_may_take_a_byway():
    assert needed({"ours.py": b"def later():\n    import pickle"}, byways=True) == {"pickle"}


@pytest.mark.parametrize("edited", sources.files(sources.ROOT, "py/starter/*.py"))
def test_an_edit_to_the_starter_makes_another_library(monkeypatch, edited):
    monkeypatch.setattr(cache, "remember", lambda name, _make: name)
    before, text = library_for({})[0], sources.text
    monkeypatch.setattr(sources, "text", lambda path: text(path) + "#" * (path == edited))
    assert library_for({})[0] != before
