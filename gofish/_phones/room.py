"""The phones at one table: what each says is passed to the controller, and each is sent what it may see."""

import json
import threading
from dataclasses import replace
from itertools import chain

from gofish._base.catalogues import codes
from gofish._base.language import ENGLISH, N_, _, using
from gofish._controller.commands import (
    Do,
    GiveAnswer,
    HearAgain,
    MakeAsk,
    MatchCard,
    Phase,
    PhonesHere,
    TakeCard,
    TakeHint,
)
from gofish._controller.host import Host
from gofish._controller.hot_seat import Due
from gofish._controller.news import Tidings
from gofish._controller.prompts import prompt_for
from gofish._controller.viewer import Viewer
from gofish._phones import menus
from gofish._phones.admission import Admission
from gofish._phones.files import allowed_photos
from gofish._phones.holders import Handset, Holders, why_full
from gofish._phones.listening import Listener
from gofish._phones.lobby import MOST_PHOTOS, Album, Lobby, claim_question
from gofish._phones.menus import Control
from gofish._phones.messages import (
    Add,
    Again,
    Allow,
    Answer,
    AskFor,
    Choose,
    Fish,
    Hello,
    Match,
    Message,
    Photo,
    Still,
    Take,
    WantHint,
)
from gofish._phones.picture import Json, Scene, picture
from gofish._phones.server import Server
from gofish._rules.cards import pack
from gofish._rules.events import Dealt
from gofish._rules.view import Ask
from gofish._storage.phones import PhoneStore
from gofish._text.phrases import Line

_PER_FRAME = 12  # messages
_CARDS = {str(card): card for card in pack()}
_HELD_UP = {Phase.JOINING: N_("Waiting for everybody to join"), Phase.PAUSED: N_("Paused")}


class Room:
    def __init__(self, host: Host, store: PhoneStore, wake: threading.Event) -> None:
        self._host, self._store, self._wake = host, store, wake
        self._admission, self.holders = Admission(store), Holders(host, store)
        self.lobby = Lobby(code=self._admission.code)
        self.listener = Listener(store, self.lobby, wake)
        self.album: Album | None = None  # while it is set, every phone shows only the way to send photos
        self._news_told = len(host.news)
        self._server: Server | None = None
        self._scene: int | None = None  # the controller's `scene`, which messages call "deal"
        self._photos: dict[str, str] = {}  # this game's photos that seated phones may have, by id
        self._heard = 0  # counts messages and seat changes, so that `show` knows to look again
        self._shown_from: object = None

    def free(self, person: int) -> None:
        """Free that person's seat, which only the computer can do. Its phone goes back to choosing a face."""
        self.holders.free(person)
        self._heard += 1

    def settle_the_claim(self, *, is_allowed: bool) -> None:
        self.holders.settle_the_claim(is_allowed=is_allowed)
        self.lobby.claim, self._heard = None, self._heard + 1

    def close(self, why: str) -> None:
        """`why` is in English, and each phone is told it in its own language."""
        for line, handset in self.holders.handsets.items():
            with using(handset.language):
                self._send(line, {"type": "closed", "why": _(why)})
        self.listener.close()

    def listen(self) -> bool:
        """Pass on what the phones have said. Says whether anything that the window shows has changed."""
        host, holders = self._host, self.holders
        before = replace(self.lobby), replace(host.household)
        self.listener.update()
        if self._server is not self.listener.server:
            self._server, holders.handsets = self.listener.server, {}
        if self._server:
            self._server.takes_photos = self.album is not None and self.album.count < MOST_PHOTOS
        for _message in range(_PER_FRAME):
            if self._scene != host.scene:
                self._scene, self._photos = host.scene, allowed_photos(host)
                holders.follow_the_table()
            if not (self._server and self._server.inbox):
                break
            line, message = self._server.inbox.popleft()
            self._heard += 1
            self._wake.set()  # the next frame sends the reply, and takes any messages that are left
            if message is None:
                holders.handsets.pop(line, None)
            elif isinstance(message, Hello):
                with using(message.language if message.language in codes() else ENGLISH):
                    self._greet(line, message)
            elif isinstance(message, Photo):
                if self.album and self.album.count < MOST_PHOTOS and line in holders.handsets:
                    self.album.waiting.append((message.name, message.jpeg))
                    self.album.count += 1
            elif (handset := holders.handsets.get(line)) and not self.album:
                with using(handset.language):
                    self._hear(handset, message)
            self._count_heads()
        self._count_heads()
        seated = holders.seated
        self.lobby.taken = frozenset(number for who, number in seated.items() if who in self._store.secrets)
        self.lobby.claim = seated.get(holders.claim.who) if holders.claim else None
        return before != (self.lobby, host.household)

    def _count_heads(self) -> None:
        host, holders = self._host, self.holders
        for news in host.news[self._news_told :]:
            if news.what is Tidings.LEFT:
                holders.send_home(news.who)
        self._news_told, here = len(host.news), holders.count_heads()
        unnamed = sum(
            holders.number_of(each) is None and not each.has_left for each in holders.handsets.values()
        )
        if (here, unnamed) != (
            host.household.phones_here,
            host.unnamed_phones,
        ) or host.phase is Phase.JOINING:
            host.send(PhonesHere(here, holders.is_settled, unnamed))

    def show(self) -> None:
        """Send each phone its whole view, if that has changed."""
        host, viewer = self._host, self._host.viewer
        table = viewer and (viewer.place, viewer.awaited, viewer.needs_pointing, viewer.lifted, viewer.lineup)
        people = (
            replace(host.household),
            self.lobby.claim,
            self.holders.has_shown_the_claim,
            self.holders.is_settled,
            len(host.news),
            host.onlookers,
            self.album and (self.album.count, self.album.kept, self.album.note),
        )
        sources = host.scene, host.phase, host.is_busy, table, people, self._heard
        if (
            sources == self._shown_from
            or self._scene != host.scene
            or host.is_busy
            or (host.phase is Phase.CHOOSING and not self.album)
        ):
            return
        self._shown_from = sources
        for line, handset in self.holders.handsets.items():
            if handset.secret is not None:
                self._send(line, {"type": "seated", "secret": handset.secret})
                handset.secret = None
            with using(handset.language):
                self._show_to(line, handset)

    def _show_to(self, line: int, handset: Handset) -> None:
        host, viewer, person = self._host, self._host.viewer, self.holders.number_of(handset)
        shared = {"deal": host.scene, "large": host.household.settings.large_text}
        shown: object
        if self.album:
            shown = message = menus.album(self.album) | shared
        elif person is None:
            seat = self.holders.offered.get(handset.holder or "")
            sheet = menus.still(seat, handset) if seat else menus.faces(self.holders, handset, host)
            shown = message = sheet | shared
        elif (
            viewer is None or person in host.onlookers or (not viewer.place and host.phase is not Phase.OVER)
        ):
            ready = menus.ready(host, person) | {"mayRename": self.holders.may_rename(handset)}
            shown = message = ready | shared | self._for_the_named(handset, person)
        else:
            if handset.photos != self._photos.keys():
                handset.photos = frozenset(self._photos)
                self._send(line, {"type": "photos", "photos": self._photos})
            view, scene = host.view_of(person), self._scene_for(viewer, person)
            more = shared | self._for_the_named(handset, person)
            more |= {"game": viewer.started, "home": host.home, "result": menus.result(host, person)}
            # During the deal a card lands every few frames, so a phone is updated only for its own cards.
            shown = view.hand if isinstance(view.history[-1], Dealt) else len(view.history), scene, more
            message = picture(view, scene) | more if shown != handset.shown else {}
        if shown != handset.shown:
            handset.shown = shown
            self._send(line, message, is_a_view=True)

    def _for_the_named(self, handset: Handset, person: int) -> Json:
        news = self._host.news
        return {
            "controls": menus.as_json(self._controls(person)),
            "claim": self._claim_for(person),
            "refusal": menus.refusal(handset),
            "aside": {"number": len(news), "text": news[-1].text if news else ""},
        }

    def _controls(self, person: int) -> dict[str, list[Control]]:
        """The phone's controls. There are none just after a seat is taken, so no phone can rush the deal."""
        is_too_soon = self._host.phase is Phase.JOINING and not self.holders.is_settled
        return {} if is_too_soon else menus.controls(self._host, person)

    def _claim_for(self, person: int) -> str:
        people, claim = self._host.people, self.lobby.claim
        # An onlooker may allow it only where no older player is left to.
        may_allow = not people[person].little if person in people else self._host.may_send(Do.END, person)
        if claim is None or claim not in people or not (self.holders.has_shown_the_claim and may_allow):
            return ""
        return claim_question(people[claim].name)

    def _greet(self, line: int, hello: Hello) -> None:
        assert self._server
        if (why := self._admission.refusal(hello)) is None:
            self.holders.greet(line, hello)
            self._server.trust(line)
            self.lobby.has_had_a_visit = True
        else:
            self._send(line, {"type": "refused", "why": why})
            self._server.send(line, None)

    def _hear(self, handset: Handset, message: Message) -> None:
        host, holders, person = self._host, self.holders, self.holders.number_of(handset)
        handset.note = handset.pressed = handset.namesake = ""
        handset.has_left = False
        match message:
            case Take(who):
                handset.pressed = who
                holders.take(handset, who)
            case Add(name, little):
                handset.pressed = "add"
                holders.add(handset, name, little=little)
            case Still(yes):
                holders.confirm(handset, is_them=yes)
            case _ if person is None:
                pass
            case Allow(yes) if self._claim_for(person):
                self.settle_the_claim(is_allowed=yes)
            case Choose(host.scene, wanted):
                for control in chain(*self._controls(person).values()):
                    if control.id == wanted and not host.send(control.command, person):
                        handset.note, handset.pressed = why_full(host), wanted
            case AskFor(host.scene, at, target, rank, code):
                host.send(MakeAsk(Ask(target, rank), at, _CARDS.get(code)), person)
            case Match(host.scene, at, code) if code in _CARDS:
                host.send(MatchCard(_CARDS[code], at), person)
            case Answer(host.scene, at, rank):
                host.send(GiveAnswer(rank, at), person)
            case Fish(host.scene, at, place):
                host.send(TakeCard(place, at), person)
            case Again(host.scene, at):
                host.send(HearAgain(at), person)
            case WantHint(host.scene, at):
                host.send(TakeHint(at), person)

    def _scene_for(self, viewer: Viewer, person: int) -> Scene:
        host, view = self._host, self._host.view_of(person)
        held_up = _HELD_UP.get(host.phase)
        task = None if held_up else viewer.task_of(person)
        return Scene(
            viewer.lineup,
            viewer.story_for(person).naming,
            viewer.deck_for(person).without_files(lambda name: name[:-4] not in self._photos),
            host.household.settings.show_log,
            viewer.phones_here,
            viewer.seats,
            is_little=person in viewer.lineup.non_readers,
            task=task,
            prompt=Line(_(held_up)) if held_up else prompt_for(viewer, view, person),
            slips=viewer.slips if task in (Due.ANSWER, Due.MATCH) else 0,
            matching=host.matching_for(person),
            points=task is not None and viewer.needs_pointing,
            is_by_ear=task is Due.ANSWER and viewer.is_by_ear,
            marks=tuple(map(tuple, viewer.marks(view))) if viewer.help.has_helper(person) else None,
            hint=host.hint_for(person),
            goal=viewer.goal,
            owner=viewer.lineup.everybody[person],
            is_held_up=bool(held_up),
        )

    def _send(self, line: int, message: Json, *, is_a_view: bool = False) -> None:
        if self._server:
            self._server.send(line, json.dumps(message, separators=(",", ":")), is_a_view=is_a_view)
