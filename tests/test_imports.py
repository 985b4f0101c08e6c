"""import-linter checks siblings. This takes the files one by one, so a package's own file counts too."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_ring():
    graph = grimp.build_graph("gofish", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "gofish._phones.room" in imports["gofish._ui.navigator"], "late and type-only imports must be seen"
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)
