"""Go Fish. These names are the public interface; whatever starts with an underscore is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from gofish._rules.cards import Card, Rank
from gofish._rules.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    Drew,
    Event,
    Fished,
    GameOver,
    HandedOver,
    TurnBegan,
    WentOut,
)
from gofish._rules.game import Game
from gofish._rules.options import Rules
from gofish._rules.view import Ask, IllegalAsk, View

__all__ = [
    "Ask",
    "Asked",
    "BookLaid",
    "Card",
    "Dealt",
    "Denied",
    "Drew",
    "Event",
    "Fished",
    "Game",
    "GameOver",
    "HandedOver",
    "IllegalAsk",
    "Rank",
    "Rules",
    "TurnBegan",
    "View",
    "WentOut",
    "ai",
]

if TYPE_CHECKING:
    from gofish import ai
else:

    def __getattr__(name: str) -> object:
        # The opponents load on first use, so that the title does not wait for them.
        if name == "ai":
            return import_module("gofish.ai")
        raise AttributeError(f"module 'gofish' has no attribute {name!r}")
