"""While a person thinks, draw out of sight what their first press will need, a little in each frame."""

from collections.abc import Callable, Iterator

from gofish._controller.sitting import Sitting
from gofish._rules.view import askable, held_ranks
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.table import painting
from gofish._ui.table.piles import Piles
from gofish._ui.table.scene import Scene
from gofish._words.story import Line


def rehearse(
    new_canvas: Callable[[], Canvas], sitting: Sitting, piles: Piles, scene: Scene
) -> Iterator[bool]:
    """Yields True after each part."""
    targets = askable(sitting.shown)
    for aimed in (None, targets[0]):
        painting.seats(new_canvas(), sitting, piles, scene, targets, aimed)
        yield True
    for pose in {pose.angle: pose for pose in piles.resting_hand}.values():
        new_canvas().glow(pose)
        yield True
    for rank in held_ranks(sitting.shown):
        painting.prompt_line(new_canvas(), piles.layout, Line("?", rank), is_yours=True, has_button=False)
        yield True
