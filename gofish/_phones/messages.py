"""What a phone may say. Anything else is not a message."""

import json
from typing import Any, NamedTuple

from gofish._rules.cards import PLACE, Rank

LONGEST = 1024  # bytes; a real one is under 120


class Ping(NamedTuple):
    """The phone is still there."""


class Hello(NamedTuple):
    key: str  # from the QR code
    code: str  # typed, on a device with no camera
    secret: str  # from when it took a seat
    language: str


class Take(NamedTuple):
    seat: int


# These name the deal and the number of events that the phone had been shown, so a late one can be refused.
class AskFor(NamedTuple):
    deal: int
    at: int
    target: int
    rank: Rank


class Answer(NamedTuple):
    deal: int
    at: int


class Hint(NamedTuple):
    deal: int
    at: int


class Helper(NamedTuple):
    on: bool


Message = Ping | Hello | Take | AskFor | Answer | Hint | Helper
_KINDS: dict[str, Any] = {
    "ping": Ping,
    "hello": Hello,
    "take": Take,
    "ask": AskFor,
    "answer": Answer,
    "hint": Hint,
    "helper": Helper,
}


def read_message(text: str) -> Message | None:
    if len(text) > LONGEST:
        return None
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if (
        not isinstance(data, dict)
        or not isinstance(name := data.pop("type", None), str)
        or name not in _KINDS
    ):
        return None
    fields = _KINDS[name].__annotations__
    if isinstance(rank := data.get("rank"), str) and rank in PLACE:
        data["rank"] = Rank(rank)
    if data.keys() != fields.keys() or any(type(data[field]) is not kind for field, kind in fields.items()):
        return None
    message: Message = _KINDS[name](**data)
    return message
