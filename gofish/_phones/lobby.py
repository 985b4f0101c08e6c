"""What the window may know of the phones. It says nothing of anybody's cards."""

from dataclasses import dataclass, field

from gofish._base.language import _


@dataclass
class Lobby:
    address: str = ""  # to be typed; empty while nothing listens
    link: str = ""  # what the QR code holds
    code: str = ""
    fault: str = ""  # why nothing listens
    hosts: list[str] = field(default_factory=list)  # every address that could be used
    host: str = ""
    has_had_a_visit: bool = False
    taken: frozenset[int] = frozenset()  # seats that a phone holds
    claim: int | None = None  # the person whose seat another phone is asking for


MOST_PHOTOS = 200  # each time that a deck is opened to phones


@dataclass
class Album:
    """A deck that is open to photos from phones."""

    name: str
    waiting: list[tuple[str, bytes]] = field(default_factory=list)  # each one's word, and its JPEG
    count: int = 0  # of all that have come
    kept: int = 0
    note: str = ""  # why the last one was not taken


def claim_question(name: str) -> str:
    return _("Another phone asks for {name}'s cards. Is it {name}?").format(name=name)
