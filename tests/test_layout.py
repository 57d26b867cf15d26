"""What import-linter cannot say: circles through a package's own module, and one meaning for each name."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

import grimp

from parlour.site.sources import PACKAGE

EACH_GAME_HAS_ITS_OWN = {"State", "Card", "Draft"}


def test_no_module_imports_itself_by_any_route():
    graph = grimp.build_graph("parlour", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 200


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and node.name not in EACH_GAME_HAS_ITS_OWN:
                homes[node.name].append(path.name)
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
