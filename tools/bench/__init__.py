"""The benchmark's parts. Modules load late here, as they do in the game, so that its memory is the game's."""

from gofish._cli import load_late

load_late()
