"""The screens that are open, from the bottom up."""

from collections.abc import Iterator

from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services


class Stack:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        """In place of all that are open."""
        self._services.ahead.clear()
        self.screens.clear()
        self.push(screen)

    def enter(self, screen: Screen, *, alone: bool = False) -> Iterator[None]:
        """Show or push a screen once its pictures are ready, so that no frame is slow."""
        screen.is_on_top = True
        yield from self._services.prepare(screen.draw)
        yield
        screen.resized()  # the window may have changed meanwhile
        (self.show if alone else self.push)(screen)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.is_on_top = False
            self.top.left_the_top()
        self.screens.append(screen)
        self._bring_to_top()

    def pop(self) -> None:
        self.screens.pop()
        self._bring_to_top()

    def _bring_to_top(self) -> None:
        self._services.audio.hush()
        self.top.is_on_top = True
        self.top.came_to_top()
