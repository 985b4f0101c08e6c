"""The program's entry, and the one list of what it loads late."""

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

# Each is run only when one of its names is first used, so that the first frame does not wait for it. That
# holds for `from package import module`. `from package.module import name` runs it at once.
LATE = {
    "gofish._cli": "arguments arena decks reports",
    "gofish": "_shortcut",
    "gofish._base": "digest",
    "gofish._controller": "housekeeper live_game match permissions reactions results viewer",
    "gofish._decks": "offers photos recordings",
    "gofish._text": "pictures saying",
    "gofish._family": "aquarium learning",
    "gofish._phones": "listening room",
    "gofish._rules": "voyage",
    "gofish._storage": "by_name lock phones",
    "gofish._ui": "app failure launch",
    "gofish._ui.drawing": "art bidi paper qr",
    "gofish._ui.flows": "decks family game menus",
    "gofish._ui.screens": "dialog grown_ups lobby log pause people person prize results set_up",
    "gofish._ui.system": "dragging gamepads microphone sdl speaker speech system_voice window",
}


class _Late(ModuleType):
    """Stands in for the module of that name."""

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self.__name__), name)


def main(argv: Sequence[str] | None = None) -> int:
    load_late()
    from gofish._cli import commands

    return commands.run(argv)


def load_late() -> None:
    for package, modules in LATE.items():
        for module in modules.split():
            vars(import_module(package)).setdefault(module, _Late(f"{package}.{module}"))
