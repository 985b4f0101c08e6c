"""What a player would see to be wrong in a frame."""

from itertools import combinations

from gofish._ui.drawing.canvas import Text
from gofish._ui.geometry import Box


def uppermost(game):
    """The items of the top screen alone, without one that it dims."""
    items, whole = game.app.window.items, game.app.window.surface.get_rect()
    return items[max((n for n, item in enumerate(items) if item.rect.width > whole.width), default=0) :]


def ink(item):
    return item.surface.get_bounding_rect(64).move(item.rect.topleft)


def _is_a_name(item):
    """The widest possible one, which a plaque shortens to leave room for the counts."""
    return len(item.shows.words) == 20 and item.shows.words.startswith("W" * 19)


def layout_faults(game):
    texts, window = (
        [item for item in uppermost(game) if isinstance(item.shows, Text)],
        game.app.window.surface,
    )
    return [
        *(f"cut: {item.shows.words}" for item in texts if item.shows.fitted.is_cut and not _is_a_name(item)),
        *(f"outside: {item.shows.words}" for item in texts if not window.get_rect().contains(ink(item))),
        *(
            f"crossing: {a.shows.words}, {b.shows.words}"
            for a, b in combinations(texts, 2)
            if ink(a).colliderect(ink(b))
        ),
        *(
            f"overlapping: {a.label}, {b.label}"
            for a, b in combinations(game.app.top.widgets(), 2)
            if Box.overlap(a.box, b.box)
        ),
    ]


def broken_words(game):
    texts = (item.shows for item in uppermost(game) if isinstance(item.shows, Text))
    # A line's end stands for a space, or for the dot between two parts.
    return [
        f"broken: {text.words}"
        for text in texts
        if text.words.split() not in (join.join(text.fitted.lines).split() for join in (" ", " · "))
    ]
