"""What import-linter cannot say: circles through a package's own module, and one meaning for each name."""

from graphlib import TopologicalSorter

import grimp

EACH_GAME_HAS_ITS_OWN = {"State", "Card", "Draft"}


def test_no_module_imports_itself_by_any_route():
    graph = grimp.build_graph("parlour", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 200
