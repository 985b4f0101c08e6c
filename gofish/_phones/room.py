"""The phones at one table: who holds which seat, what each is sent, and what each may do."""

import json
import threading
from dataclasses import dataclass, replace

from gofish._base.catalogues import codes
from gofish._base.language import ENGLISH, N_, _, language, using
from gofish._controller.commands import (
    GiveAnswer,
    Host,
    MakeAsk,
    Phase,
    PhonesHere,
    SetHelper,
    TakeCard,
    TakeHint,
)
from gofish._controller.viewer import Viewer
from gofish._phones.admission import Admission, Verdict
from gofish._phones.files import face_file
from gofish._phones.listening import Listener
from gofish._phones.lobby import Lobby
from gofish._phones.messages import Answer, AskFor, Fish, Hello, Helper, Hint, Message, Take
from gofish._phones.picture import Json, Scene, picture
from gofish._phones.server import Server
from gofish._rules.events import Dealt
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Seat
from gofish._rules.view import Ask
from gofish._storage.phones import PhoneStore
from gofish._text.phrases import Line
from gofish.ai._coach import marks

_PER_FRAME = 12  # messages
_HELD_UP = {Phase.JOINING: N_("Waiting for everybody to join"), Phase.PAUSED: N_("Paused")}
_GUEST = "guest:"  # starts a guest's key among the secrets


@dataclass
class _Visitor:
    holder: str | None
    language: str
    shown: object = None  # what its last message was made from


class Room:
    def __init__(self, host: Host, store: PhoneStore, wake: threading.Event) -> None:
        self._host = host
        self._store, self._wake, self._admission = store, wake, Admission(store)
        self.lobby = Lobby(code=self._admission.code)
        self.listener = Listener(store, self.lobby, wake)
        self._server: Server | None = None
        self._visitors: dict[int, _Visitor] = {}  # those admitted, by connection
        self._viewer: Viewer | None = None
        self._holders: dict[
            str, int
        ] = {}  # the people on phones: their numbers, by their keys among the secrets
        self._deal = self._heard = 0  # how many games, and how many messages
        self._shown_from: object = None
        self._hint: tuple[int, int, Line, int] | None = None  # the seat, the place, the reason, the target

    def follow(self, viewer: Viewer) -> None:
        """The same server goes on from one game to the next, so that nobody scans again."""
        self._viewer, self._deal, self._hint = viewer, self._deal + 1, None
        self._holders = {_holder(viewer.lineup.everybody[seat]): seat for seat in viewer.lineup.phones}
        self.listener.update()
        self._count_heads()

    def free(self, seat: int) -> None:
        """Only the computer can do this. The phone that had the seat is back at the faces."""
        if self._viewer:
            self._store.revoke(who := _holder(self._viewer.lineup.everybody[seat]))
            for visitor in self._visitors.values():
                visitor.holder = None if visitor.holder == who else visitor.holder
            self._count_heads()

    def close(self) -> None:
        self.listener.close()

    def forget_guests(self) -> None:
        self._store.revoke(*(who for who in list(self._store.secrets) if who.startswith(_GUEST)))

    def listen(self) -> bool:
        """Pass on what the phones have said. Says whether anything that the window shows has changed."""
        if (viewer := self._viewer) is None or viewer is not self._host.viewer:
            return False
        before = replace(self.lobby), viewer.phones_here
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
                    self._hear(viewer, number, message)
        else:
            self._wake.set()
        self._count_heads()
        return before != (self.lobby, viewer.phones_here)

    def show(self) -> None:
        """Send each phone its whole view, if that has changed."""
        if (viewer := self._viewer) is None or viewer is not self._host.viewer:
            return
        table = (
            self._host.phase,
            viewer.place,
            viewer.awaited,
            viewer.needs_pointing,
            viewer.lineup,
            viewer.help.household.settings,
        )
        sources = table, self._deal, self._heard, viewer.phones_here, self.lobby.taken
        if sources == self._shown_from:
            return
        self._shown_from = sources
        for number, visitor in self._visitors.items():
            if (seat := self._holders.get(visitor.holder or "")) is None:
                shown: object = self._deal, self.lobby.taken
                if shown != visitor.shown:
                    self._send(number, self._faces(viewer.lineup))
            else:
                view, scene = self._host.view_of(seat), self._scene(viewer, seat)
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

    def _hear(self, viewer: Viewer, number: int, message: Message) -> None:
        seat, send = self._holders.get(self._visitors[number].holder or ""), self._host.send
        if seat is None:
            if isinstance(message, Take):
                self._take(number, message.seat)
            return
        match message:
            case Helper(on):
                send(SetHelper(seat, on), seat)
            case AskFor(self._deal, at, target, rank):
                send(MakeAsk(Ask(target, rank), at), seat)
            case Answer(self._deal, at, rank):
                send(GiveAnswer(rank, at), seat)
            case Fish(self._deal, at, place):
                send(TakeCard(place, at), seat)
            case Hint(self._deal, at) if not self._scene(viewer, seat).hint and send(TakeHint(at), seat):
                ask, line = viewer.hint(self._host.view_of(seat))
                self._hint = seat, at, line, ask.target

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
        self._host.send(PhonesHere(frozenset(n for who, n in self._holders.items() if who in connected)))

    def _faces(self, lineup: Lineup) -> Json:
        seats = [
            {
                "seat": n,
                "name": lineup.everybody[n].name,
                "face": face_file(lineup.everybody[n].avatar),
                "taken": n in self.lobby.taken,
            }
            for n in lineup.phones
        ]
        return {"type": "faces", "seats": seats}

    def _scene(self, viewer: Viewer, seat: int) -> Scene:
        settings = viewer.help.household.settings
        return Scene(
            viewer.lineup,
            viewer.story.naming,
            settings.plain_cards,
            settings.show_log,
            viewer.phones_here,
            _HELD_UP.get(self._host.phase, ""),
            viewer.seats,
            may_answer=(may_answer := viewer.may_answer(seat)),
            may_fish=viewer.may_fish(seat),
            slips=viewer.slips if may_answer else 0,
            points=may_answer and viewer.needs_pointing,
            may_ask=viewer.asker(seat) is not None,
            marks=tuple(map(tuple, marks(viewer.memory))) if viewer.help.has_helper(seat) else None,
            hint=self._hint[2:] if self._hint and self._hint[:2] == (seat, viewer.place) else None,
        )

    def _send(self, number: int, message: Json) -> None:
        if self._server:
            self._server.send(number, json.dumps(message, separators=(",", ":")))


def _holder(seat: Seat) -> str:
    """The same from one game to the next, so that a phone keeps its person."""
    return seat.person or _GUEST + seat.avatar
