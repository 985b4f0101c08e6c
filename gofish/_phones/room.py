"""The phones at one table: who holds which seat, what each is sent, and what each may do."""

import json
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gofish._base.catalogues import codes
from gofish._base.language import ENGLISH, _, language, using
from gofish._controller.help import Company
from gofish._controller.hot_seat import Due
from gofish._controller.viewer import Playback, hint_for, story_for
from gofish._family.settings import PACES, Settings
from gofish._phones.admission import Admission, Verdict
from gofish._phones.files import face_file
from gofish._phones.listening import Listener
from gofish._phones.lobby import Lobby
from gofish._phones.messages import Answer, AskFor, Hello, Helper, Hint, Message, Take
from gofish._phones.picture import Json, Scene, asked_of, picture
from gofish._phones.server import Server
from gofish._rules.events import Dealt
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Seat
from gofish._rules.view import Ask
from gofish._storage.phones import PhoneStore
from gofish._text.phrases import Line
from gofish.ai._coach import marks
from gofish.ai._memory import Memory

_PER_FRAME = 12  # messages
_GUEST = "guest:"  # starts a guest's key among the secrets


class Telling(NamedTuple):
    """How far the table has got. No phone is shown more."""

    place: int
    waiting: Due | None
    held_up: str = ""  # why the game stands still, if it does; each phone translates it


class Asks(NamedTuple):
    seat: int
    ask: Ask
    at: int


class TookAHint(NamedTuple):
    seat: int


class Followed(NamedTuple):
    """What the phones follow of a match."""

    lineup: Lineup
    hands: Mapping[int, Playback]
    company: Company
    memory: Memory  # the room's, as far as the table has told


@dataclass
class _Visitor:
    holder: str | None
    language: str
    shown: object = None  # what its last message was made from


class Room:
    def __init__(self, store: PhoneStore, wake: threading.Event) -> None:
        self._store, self._wake, self._admission = store, wake, Admission(store)
        self.lobby = Lobby(code=self._admission.code)
        self.listener = Listener(store, self.lobby, wake)
        self._server: Server | None = None
        self._visitors: dict[int, _Visitor] = {}  # those admitted, by connection
        self._game: Followed | None = None
        self._holders: dict[str, int] = {}  # the seats on phones, by whose they are
        self._deal = self._heard = 0  # how many games, and how many messages
        self._shown_from: object = None
        self._hint: tuple[int, int, Line, int] | None = None  # the seat, the place, the reason, the target

    def follow(self, game: Followed) -> None:
        self._game, self._deal, self._hint, self.lobby.answered = game, self._deal + 1, None, None
        self._holders = {_holder(game.lineup.seats[seat]): seat for seat in game.hands}
        self.listener.update()
        self._count_heads()

    def rename(self, lineup: Lineup) -> None:
        """The phones call each seat what the table does."""
        self._game, self._shown_from = self._game and self._game._replace(lineup=lineup), None

    def free(self, seat: int) -> None:
        """Only the computer can do this. The phone that had the seat is back at the faces."""
        if self._game:
            self._store.revoke(who := _holder(self._game.lineup.seats[seat]))
            for visitor in self._visitors.values():
                visitor.holder = None if visitor.holder == who else visitor.holder
            self._count_heads()

    def close(self) -> None:
        self.listener.close()

    def forget_guests(self) -> None:
        self._store.revoke(*(who for who in list(self._store.secrets) if who.startswith(_GUEST)))

    def listen(self, telling: Telling, settings: Settings) -> Iterator[Asks | TookAHint]:
        """Read what the phones have said, and give whatever the match must hear of."""
        self.listener.update()
        if self._server is not self.listener.server:
            self._server, self._visitors = self.listener.server, {}
        for _message in range(_PER_FRAME):
            if not (self._server and self._server.inbox):
                break
            number, message = self._server.inbox.popleft()
            self._heard += 1
            if message is None:
                self._visitors.pop(number, None)
            elif isinstance(message, Hello):
                with using(message.language if message.language in codes() else ENGLISH):
                    self._greet(number, message)
            elif number in self._visitors:
                with using(self._visitors[number].language):
                    heard = list(self._hear(number, message, telling, settings))
                yield from heard
        else:
            self._wake.set()
        self._count_heads()

    def show(self, telling: Telling, settings: Settings) -> None:
        """Send each phone its whole view, if that has changed."""
        sources = telling, settings, self._deal, self._heard, self.lobby.here, self.lobby.taken
        if (game := self._game) is None or sources == self._shown_from:
            return
        self._shown_from = sources
        for playback in game.hands.values():
            while playback.place < telling.place and playback.upcoming:
                playback.advance()
        shared = self._shared_scene(game, telling, settings)
        for number, visitor in self._visitors.items():
            if (seat := self._holders.get(visitor.holder or "")) is None:
                shown: object = self._deal, self.lobby.taken
                if shown != visitor.shown:
                    self._send(number, self._faces(game))
            else:
                view, scene = game.hands[seat].view, self._scene(game, seat, telling, shared)
                # In the deal a card lands every few frames, so a phone is told only of its own.
                is_dealing = not view.history or isinstance(view.history[-1], Dealt)
                shown = self._deal, view.hand if is_dealing else len(view.history), scene
                if shown != visitor.shown:
                    with using(visitor.language):
                        self._send(number, picture(view, scene) | {"deal": self._deal})
            visitor.shown = shown

    def _greet(self, number: int, hello: Hello) -> None:
        assert self._server
        verdict = self._admission.judge(hello)
        if verdict is Verdict.ADMITTED:
            self._visitors[number] = _Visitor(self._store.holder_of(hello.secret), language())
            self._server.trust(number)
            self.lobby.has_had_a_visit = True
            return
        if verdict is Verdict.TOO_MANY_GUESSES:
            why = _("There have been too many wrong codes. Wait a minute, or scan the picture.")
        else:
            why = _("That is not the code on the computer.") if hello.code else ""
        self._visitors.pop(number, None)
        self._send(number, {"type": "refused", "why": why})
        self._server.send(number, None)

    def _hear(
        self, number: int, message: Message, telling: Telling, settings: Settings
    ) -> Iterator[Asks | TookAHint]:
        game, seat = self._game, self._holders.get(self._visitors[number].holder or "")
        if game is None:
            return
        if seat is None:
            if isinstance(message, Take):
                self._take(number, message.seat)
            return
        shared = self._shared_scene(game, telling, settings)
        view, scene = game.hands[seat].view, self._scene(game, seat, telling, shared)
        if isinstance(message, Helper):
            game.company.set_helper(seat, message.on)
        if (
            not isinstance(message, AskFor | Answer | Hint)
            or scene.held_up
            or message[:2] != (self._deal, telling.place)
        ):
            return
        if isinstance(message, AskFor) and scene.may_ask:
            yield Asks(seat, Ask(message.target, message.rank), message.at)
        elif isinstance(message, Answer) and scene.may_answer and asked_of(view):
            self.lobby.answered = message.at
        elif isinstance(message, Hint) and scene.may_ask and not scene.hint:
            is_a_child = game.lineup.is_little(seat)
            story, has_helper = story_for(game.lineup, settings), game.company.has_helper(seat)
            ask, line = hint_for(view, game.memory, story, is_little=is_a_child, has_helper=has_helper)
            self._hint = seat, message.at, line, ask.target
            yield TookAHint(seat)

    def _take(self, number: int, seat: int) -> None:
        who = next((who for who, theirs in self._holders.items() if theirs == seat), None)
        if who is not None and who not in self._store.secrets:
            # A phone holds one seat, so it lets go of any from an earlier game.
            self._store.revoke(self._visitors[number].holder or "")
            self._visitors[number].holder = who
            self._send(number, {"type": "seated", "secret": self._store.issue(who)})

    def _count_heads(self) -> None:
        held, connected = self._store.secrets, {visitor.holder for visitor in self._visitors.values()}
        self.lobby.taken = frozenset(seat for who, seat in self._holders.items() if who in held)
        self.lobby.here = frozenset(seat for who, seat in self._holders.items() if who in connected)

    def _faces(self, game: Followed) -> Json:
        seats = [
            {
                "seat": n,
                "name": game.lineup.seats[n].name,
                "face": face_file(game.lineup.seats[n].avatar),
                "taken": n in self.lobby.taken,
            }
            for n in game.hands
        ]
        return {"type": "faces", "seats": seats}

    def _shared_scene(self, game: Followed, telling: Telling, settings: Settings) -> Scene:
        return Scene(
            game.lineup,
            story_for(game.lineup, settings).naming,
            settings.plain_cards,
            settings.show_log,
            self.lobby.here,
            telling.held_up,
            may_answer=self.lobby.answered != telling.place and bool(PACES[game.company.speed].scale),
        )

    def _scene(self, game: Followed, seat: int, telling: Telling, shared: Scene) -> Scene:
        return shared._replace(
            may_ask=telling.waiting is Due.PHONE_ASK and game.hands[seat].view.turn == seat,
            marks=tuple(map(tuple, marks(game.memory))) if game.company.has_helper(seat) else None,
            hint=self._hint[2:] if self._hint and self._hint[:2] == (seat, telling.place) else None,
        )

    def _send(self, number: int, message: Json) -> None:
        if self._server:
            self._server.send(number, json.dumps(message, separators=(",", ":")))


def _holder(seat: Seat) -> str:
    """The same from one game to the next, so that a phone keeps its person."""
    return seat.person or _GUEST + seat.avatar
