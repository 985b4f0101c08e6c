"""Computer opponents. They see a seat's view, never the game."""

from gofish.ai._advice import LEVELS, Advice, choose

__all__ = ["LEVELS", "Advice", "choose"]
