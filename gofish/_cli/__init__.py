"""The program's entry, and the one list of what it loads late."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec

# Each is run only when one of its names is first used, so that the first frame does not wait for it. That
# holds for `from package import module`. `from package.module import name` runs it at once.
LATE = {
    "gofish._cli": "commands arguments arena decks reports",
    "gofish": "_shortcut",
    "gofish._base": "digest",
    "gofish._controller": "match reactions viewer",
    "gofish._decks": "photos",
    "gofish._family": "aquarium",
    "gofish._phones": "listening room",
    "gofish._storage": "lock phones",
    "gofish._ui": "app failure launch",
    "gofish._ui.drawing": "art paper qr",
    "gofish._ui.flows": "decks family game menus",
    "gofish._ui.screens": "dialog grown_ups lobby people person set_up",
    "gofish._ui.system": "dragging speaker speech system_voice window",
}


def main(argv: Sequence[str] | None = None) -> int:
    load_late()
    from gofish._cli import commands

    return commands.run(argv)


def load_late() -> None:
    for package, modules in LATE.items():
        for name in (f"{package}.{module}" for module in modules.split()):
            if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
                spec.loader = LazyLoader(spec.loader)
                module = sys.modules[name] = module_from_spec(spec)
                spec.loader.exec_module(module)
                setattr(import_module(package), name.rpartition(".")[2], module)
