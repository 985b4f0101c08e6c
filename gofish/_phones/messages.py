"""What a phone may say. Anything else is not a message."""

import json

import msgspec

from gofish._rules.cards import Rank

LONGEST = 1024  # bytes; a real one is under 200
LARGEST_PHOTO = 600_000  # bytes; the page shrinks one to about a fifth of that


class _Message(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    """Its "type" is its class's name in lower case."""


class Hello(_Message, frozen=True):
    key: str  # from the QR code
    code: str  # typed, on a device with no camera
    secret: str  # given to the phone when it took a seat
    inherited: bool  # the secret is the browser's, and this tab has not used it before
    language: str


class Take(_Message, frozen=True):
    who: str


class Add(_Message, frozen=True):
    name: str
    little: bool


class Still(_Message, frozen=True):
    """The answer to "Still Ben?", or with False a press of "Not Ben?"."""

    yes: bool


class Allow(_Message, frozen=True):
    """Whether another phone may have the seat that it has asked for."""

    yes: bool


class InPlay(_Message, frozen=True):
    """A move. It names the deal and how many events the phone had seen, so that a late move is refused."""

    deal: int
    at: int


class AskFor(InPlay, frozen=True, tag="ask"):
    target: int
    rank: Rank
    card: str = ""  # with words to learn, the one that is held out


class Answer(InPlay, frozen=True):
    rank: Rank | None  # the cards that are held out, or None for "Go fish!"


class Match(InPlay, frozen=True):
    card: str


class Fish(InPlay, frozen=True):
    place: int


class WantHint(InPlay, frozen=True, tag="hint"):
    pass


class Again(InPlay, frozen=True):
    """Asks the computer to say the question again."""


class Choose(_Message, frozen=True):
    """A control in the phone's menus, by the id that the table gave it."""

    deal: int
    id: str


class Photo(_Message, frozen=True):
    """For the deck that is open. It comes as a request of its own, and never as JSON."""

    name: str
    jpeg: bytes


Message = Hello | Take | Add | Still | Allow | AskFor | Answer | Match | Fish | WantHint | Again | Choose


def read_message(text: str) -> Message | None:
    if len(text) > LONGEST:
        return None
    try:
        message: Message = msgspec.convert(json.loads(text), Message)
    except (ValueError, RecursionError):
        return None
    return message
