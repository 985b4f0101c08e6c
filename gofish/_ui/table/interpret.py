"""From an input to an intent: what a person means by it. Nothing here changes anything."""

from enum import Enum, auto
from typing import Literal, NamedTuple, TypeVar

from gofish._controller.commands import GiveAnswer, HearAgain, MatchCard, TakeCard
from gofish._controller.hot_seat import Due
from gofish._rules.cards import RANKS, Card, Rank
from gofish._rules.view import Ask, askable, held_ranks, is_out
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._ui.geometry import Point
from gofish._ui.system.inputs import DOUBLED, Input, Key, Lost, Move, Press, Release
from gofish._ui.system.keyboard import CONFIRM, KeyName
from gofish._ui.table import gesture
from gofish._ui.table.selection import Grip, Selection
from gofish._ui.table.table import Table


class Act(Enum):
    PROCEED = auto()  # lift the cover
    HURRY = auto()
    HINT = auto()
    SKIP_TIPS = auto()
    READ_HAND = auto()
    READ_TABLE = auto()
    READ_LAST_ASK = auto()


class Aim(NamedTuple):
    """A selection made by the keys, which a screen reader is told."""

    selection: Selection


class Refuse(NamedTuple):
    why: Line
    selection: Selection


Page = Literal["menu", "log", "how to play", "phones", "bot"]  # opens over the table
Deed = Act | Selection | Aim | Refuse | Ask | GiveAnswer | MatchCard | TakeCard | HearAgain
Intent = Deed | Page


T = TypeVar("T")
_RANK_KEYS: dict[object, Rank] = {rank[-1].lower(): rank for rank in Rank}
_ANY_TIME: dict[object, Act] = {
    "h": Act.HINT,
    "y": Act.READ_HAND,
    "t": Act.READ_TABLE,
    "r": Act.READ_LAST_ASK,
}


def interpret(table: Table, event: Input) -> Intent | None:
    waiting, held = table.waiting, table.state.selection
    if isinstance(event, Key):
        if event.name is KeyName.ESCAPE:
            holds_something = (waiting and held.drag) or (waiting in (Due.ASK, Due.ANSWER) and held.rank)
            return held.cleared if holds_something else "menu"
        if event.name == "l" and table.shows_log:
            return "log"
        if event.name in _ANY_TIME:
            return _ANY_TIME[event.name]
    if waiting is Due.ASK:
        return _while_asking(table, event)
    if waiting is Due.ANSWER and table.question:
        return _while_answering(table, event, table.question.seat)
    if waiting is Due.FISH:
        return _while_fishing(table, event)
    if waiting is Due.MATCH:
        return _while_matching(table, event)
    if isinstance(event, Move) and not held.drag:
        return held._replace(hovered=gesture.seat_at(table.state.piles, event.at))
    if waiting is None and isinstance(event, Press) and _fishes_next(table, event.at):
        return TakeCard(gesture.pond_card_at(table.state.piles, event.at), table.viewer.place)
    if waiting is None:
        return Act.HURRY if isinstance(event, Press | Key) else None
    return None


def card_to_say(table: Table, before: Selection, event: Input) -> Card | None:
    """The one touched or stepped to. Others would overhear a covered hand, so that takes a second tap."""
    held, is_secret = table.state.selection.card, table.viewer.sharing.has_cover
    if isinstance(event, Press) and not table.state.piles.is_face_down:
        card = gesture.card_at(table.state.piles, before, event.at)
        return card if card and (not is_secret or card == before.card) else None
    return held if isinstance(event, Key) and held != before.card and not is_secret else None


def _while_asking(table: Table, event: Input) -> Intent | None:
    held = table.state.selection
    if isinstance(event, Key):
        return None if held.drag else _asking_key(table, event)
    if not isinstance(event, Release):
        return _pointer(table, event)
    let_go, seat = _release(table, event.at, askable(table.viewer.shown))
    if seat is not None:
        return _choose(table, let_go, seat)
    if _taps_the_pond(table, event.at) and table.viewer.shown.stock_size:
        return Refuse(table.story.prompt(Prompt.NO_FISHING), let_go)
    return let_go


def _while_answering(table: Table, event: Input, asker: int) -> Intent | None:
    """Any cards can be held out, and the controller says whether they are the right ones."""
    held, at = table.state.selection, table.viewer.place
    if isinstance(event, Key):
        if held.drag:
            return None
        if event.name in (KeyName.LEFT, KeyName.RIGHT) and table.viewer.shown.hand:
            return Aim(_next_in_hand(table, event)._replace(target=asker))
        if event.name in (KeyName.UP, KeyName.DOWN):
            return held.cleared
        if _confirms(event):
            return GiveAnswer(held.rank, at)
        named = _rank_of(table, event)
        return GiveAnswer(named, at) if named else None
    if not isinstance(event, Release):
        return _pointer(table, event)
    let_go, seat = _release(table, event.at, [asker])
    drag = held.drag
    is_only_chosen = drag and drag.has_swept and not drag.is_carrying
    is_a_tap = seat is None and drag and drag.grip is Grip.CARDS and not is_only_chosen
    return GiveAnswer(let_go.rank, at) if let_go.rank and (is_a_tap or seat == asker) else let_go


def _while_matching(table: Table, event: Input) -> Intent | None:
    held, at = table.state.selection, table.viewer.place
    if isinstance(event, Press):
        card = gesture.card_at(table.state.piles, held, event.at)
        is_doubled = event.gap < DOUBLED and card in table.viewer.lifted
        return MatchCard(card, at) if card and not is_doubled else None
    if isinstance(event, Key) and event.name in (KeyName.LEFT, KeyName.RIGHT):
        return Aim(_next_in_hand(table, event))
    return MatchCard(held.card, at) if isinstance(event, Key) and _confirms(event) and held.card else None


def _next_in_hand(table: Table, key: Key) -> Selection:
    """The selection one rank to the left or right, or in a loose hand one card."""
    held, piles, back = table.state.selection, table.state.piles, key.name is KeyName.LEFT
    if piles.is_loose:
        card = _stepped(piles.cards, held.card, back=back)
        return held._replace(rank=card.rank, card=card)
    return held._replace(rank=_stepped(held_ranks(table.viewer.shown), held.rank, back=back))


def _while_fishing(table: Table, event: Input) -> Intent | None:
    piles, at = table.state.piles, table.viewer.place
    if isinstance(event, Key):
        return TakeCard(len(piles.pond) - 1, at) if _confirms(event) else None
    if isinstance(event, Release):
        # A card may be dragged out of the pond, as well as tapped.
        drag = table.state.selection.drag
        if drag and piles.layout.pond.holds(drag.origin):
            return TakeCard(gesture.pond_card_at(piles, drag.origin), at)
        return table.state.selection.cleared
    if isinstance(event, Move) and table.state.selection.drag:
        return None  # the hand is not swept while a card is being taken
    held = _pointer(table, event)
    return held and held._replace(rank=None)


def _release(table: Table, at: Point, targets: list[int]) -> tuple[Selection, int | None]:
    """A small child need not hit a seat: a push towards one will do, or a tap if there is only one."""
    piles, held = table.state.piles, table.state.selection
    let_go, seat = gesture.release(piles, held, at)
    if seat in targets or not (
        table.viewer.cannot_read(piles.looker) and held.drag and held.drag.grip is Grip.CARDS
    ):
        return let_go, seat
    towards = gesture.seat_towards(piles, held.drag.origin, at, targets)
    if towards is None and table.viewer.takes_one_tap and let_go.rank and not held.drag.has_swept:
        towards = targets[0]
    return (let_go, seat) if towards is None else (let_go._replace(rank=held.rank, card=held.card), towards)


def _pointer(table: Table, event: Input) -> Selection | None:
    held, piles = table.state.selection, table.state.piles
    match event:
        case Press():
            return gesture.press(piles, held, event.at, event.gap < DOUBLED)
        case Move():
            return gesture.move(piles, held, event.at)
        case Lost() if held.drag:
            return held.cleared
    return None


def _taps_the_pond(table: Table, at: Point) -> bool:
    drag, pond = table.state.selection.drag, table.state.piles.layout.pond
    return drag is not None and pond.holds(drag.origin) and pond.holds(at)


def _fishes_next(table: Table, at: Point) -> bool:
    return table.viewer.due is Due.FISH and table.state.piles.layout.pond.holds(at)


def _rank_of(table: Table, key: Key) -> Rank | None:
    """A word has no key of its own."""
    rank = None if table.teaches else _RANK_KEYS.get(key.name)
    # A short pack's deck has no name for a rank that is left out.
    return rank if rank in RANKS[: table.viewer.shown.rules.ranks] else None


def _confirms(key: Key) -> bool:
    return key.name in CONFIRM and key.gap >= DOUBLED


def _asking_key(table: Table, key: Key) -> Intent | None:
    held, view, panels = table.state.selection, table.viewer.shown, table.state.piles.layout.panels
    ranks, targets = held_ranks(view), sorted(askable(view), key=lambda seat: panels[seat].box.x)

    def aim(rank: Rank, target: int | None) -> Aim:
        return Aim(held._replace(rank=rank, target=targets[0] if target is None else target))

    if _confirms(key):
        if held.rank and held.target is None and len(targets) > 1:
            return aim(held.rank, None)
        return _choose(table, held, targets[0] if held.target is None else held.target)
    if rank := _rank_of(table, key):
        if rank in ranks:
            return aim(rank, held.target)
        return Refuse(table.story.prompt(Prompt.NOT_HELD, rank), held.cleared)
    if key.name in (KeyName.LEFT, KeyName.RIGHT):
        return Aim(
            _next_in_hand(table, key)._replace(target=targets[0] if held.target is None else held.target)
        )
    if key.name in (KeyName.UP, KeyName.DOWN):
        return aim(
            held.rank or table.state.piles.ranks[0],
            _stepped(targets, held.target, back=key.name is KeyName.UP),
        )
    return None


def _choose(table: Table, held: Selection, seat: int) -> Ask | Refuse:
    if held.rank is None:
        why = Prompt.NO_CARD
    elif seat == table.viewer.looker:
        why = Prompt.YOURSELF
    elif is_out(table.viewer.shown, seat):
        why = Prompt.IS_OUT
    else:
        return Ask(seat, held.rank)
    return Refuse(table.story.prompt(why, seat=seat), held)


def _stepped(items: list[T], now: T | None, *, back: bool) -> T:
    if now is None or now not in items:
        return items[-1 if back else 0]
    return items[(items.index(now) + (-1 if back else 1)) % len(items)]
