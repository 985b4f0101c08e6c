"""Which phone holds which seat. A seat is locked to its phone while it has cards or a score."""

import math
import time
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from gofish._base.language import _, language, using
from gofish._base.names import clean_name
from gofish._controller.commands import NEWCOMER, Join, Phase, Rename, StandUp
from gofish._controller.host import Host
from gofish._family.people import Person, new_person
from gofish._phones.messages import Hello
from gofish._rules.seats import Avatar, Seat
from gofish._storage.phones import PhoneStore

SETTLES_IN = 3.0  # seconds that a deal waits after a phone picks a face, so that a wrong tap can be undone
SHOWN_FOR = 3.0  # seconds that the table shows a request for a seat, before any phone can allow it
_AWAY_FOR = 600.0  # seconds away, after which somebody else may be holding the phone
_ASKS_EVERY = 20.0  # seconds between requests for a seat, once one has been refused
MOST_ADDED = 12  # new people that phones may add to the family in one sitting
_MOST_FACES = 40
_GUEST = "guest:"


@dataclass
class Handset:
    """A phone that has been admitted."""

    language: str
    holder: str | None = None  # a person's id, or a guest's key
    is_sure: bool = True  # otherwise it must first answer "Still Ben?"
    note: str = ""  # why the phone's last request failed
    pressed: str = ""  # what that request was made with, so that the note can stand beside it
    namesake: str = ""  # whose face to offer, after their name has been typed
    undo: "Undo | None" = None
    has_left: bool = False  # its holder has said goodnight, and nobody has touched it since
    secret: str | None = None  # a secret still to be sent to the phone; "" tells it to forget its secret
    photos: frozenset[str] = frozenset()  # the ids of the photos that the phone has been sent
    shown: object = None  # the inputs of the last view sent, so that an unchanged view is not sent again


class Undo(NamedTuple):
    """How things stood before a phone took a face."""

    secret: str | None  # of the phone that had it
    had_a_place: bool


class Claim(NamedTuple):
    """A phone's request for a seat that is locked to another phone."""

    handset: Handset
    who: str
    since: float


def why_full(host: Host) -> str:
    if host.household.settings.together:
        return _("There is no seat left.")
    return _("All five seats are taken. Switch on Together, and more people can play.")


class Holders:
    def __init__(self, host: Host, store: PhoneStore) -> None:
        self._host, self._store = host, store
        self.handsets: dict[int, Handset] = {}  # by the number of the phone's line to the server
        self.claim: Claim | None = None
        self._guests: dict[Avatar, str] = {}  # each guest's key in the previous game
        self._seen_at: dict[str, float] = {}
        self._tapped_at = self._refused_at = -math.inf
        self._added: set[str] = set()  # the ids of the people whose names were typed on phones tonight

    @property
    def is_between_games(self) -> bool:
        """Whether no cards are in play."""
        viewer = self._host.viewer
        return viewer is None or not viewer.place or self._host.phase is Phase.OVER

    @property
    def is_settled(self) -> bool:
        return time.monotonic() >= self._tapped_at + SETTLES_IN

    @property
    def has_shown_the_claim(self) -> bool:
        return self.claim is not None and time.monotonic() >= self.claim.since + SHOWN_FOR

    @property
    def seated(self) -> dict[str, int]:
        """The numbers of the people who play or look on by phone, by holder."""
        return {self.key_of(seat): number for number, seat in self._everybody.items() if seat.phone}

    @property
    def connected(self) -> set[str]:
        return {handset.holder for handset in self.handsets.values() if handset.holder and handset.is_sure}

    @property
    def offered(self) -> dict[str, Seat]:
        """The faces that a phone with no seat is shown."""
        seated = {self.key_of(seat): seat for seat in self._everybody.values() if seat.phone}
        playing = {seat.person for seat in self._host.people.values()} if self._host.viewer else set()
        people = (each for each in self._host.household.family.people if each.little or not each.unnamed)
        others = {each.id: each.seat for each in islice(people, _MOST_FACES) if each.id not in playing}
        return (seated | others if self._host.viewer else others) | seated

    @property
    def may_add(self) -> bool:
        return len(self._added) < MOST_ADDED

    def key_of(self, seat: Seat) -> str:
        """Who holds the seat: a person's id, or a key for a guest.

        A guest's key includes the game, so that their phone is never sent a later guest's cards.
        """
        # The key is in lower case because `read_object` lower-cases every key of a stored file.
        return seat.person or f"{_GUEST}{seat.avatar}@{self._game}".lower()

    def number_of(self, handset: Handset) -> int | None:
        return self.seated.get(handset.holder or "") if handset.is_sure else None

    def is_locked(self, who: str) -> bool:
        """Whether the seat has cards or a score, and so goes to another phone only if the room allows it."""
        has_a_phone = who in self._store.secrets or self._store.has_played(who, self._game)
        has_a_score = self._host.phase is Phase.OVER or any(self._host.match_so_far.values())
        is_at_stake = has_a_score or not self.is_between_games
        return has_a_phone and is_at_stake and self.seated.get(who) in self._host.people

    def may_rename(self, handset: Handset) -> bool:
        return handset.holder in self._added

    def follow_the_table(self) -> None:
        """Guests who stay on from one game to the next keep their phones."""
        guests = {seat.avatar: self.key_of(seat) for seat in self._host.people.values() if seat.guest}
        for avatar, new in guests.items():
            old = self._guests.get(avatar)
            if old is None and not self.is_between_games:
                old = f"{_GUEST}{avatar}"  # the form of key in files from version 1.1
            if old and new not in self._store.secrets:
                self._store.pass_on(old, new)
                for handset in self.handsets.values():
                    handset.holder = new if handset.holder == old else handset.holder
        self._guests, self.claim = guests, None

    def count_heads(self) -> frozenset[int]:
        seated, here = self.seated, self.connected
        self._seen_at |= dict.fromkeys(here, time.monotonic())
        playing = [who for who in here if seated.get(who) in self._host.people]
        for who in () if self.is_between_games else playing:
            self._store.note_playing(who, self._game)
        if self.claim and (
            self.claim.who in here or not any(each is self.claim.handset for each in self.handsets.values())
        ):
            self.claim = None
        return frozenset(seated[who] for who in here & seated.keys())

    def greet(self, line: int, hello: Hello) -> None:
        """A phone that has been away, or a new tab, may be in somebody else's hands by now."""
        who = self._store.holder_of(hello.secret)
        if hello.inherited and who in self.connected:
            who = None
        was_just_here = time.monotonic() < self._seen_at.get(who or "", -math.inf) + _AWAY_FOR
        is_sure = not hello.inherited and (was_just_here or self._store.has_played(who or "", self._game))
        self.handsets[line] = Handset(language(), who, is_sure or who is None)

    def confirm(self, handset: Handset, *, is_them: bool) -> None:
        who, number, undo = handset.holder, self.number_of(handset), handset.undo
        if who is None:
            return
        if is_them:
            if number is None and who in self.offered and self._sit(handset, who):
                handset.is_sure, handset.secret = True, self._store.secrets.get(who, "")
        elif number is None or self.is_between_games or number in self._host.onlookers:
            # A phone that has not answered "Still Ben?" with yes cannot free the seat: another tab may hold
            # it. One that only tapped his face by mistake gives his own phone its secret back.
            if handset.is_sure:
                self._store.restore(who, undo.secret) if undo and undo.secret else self._store.revoke(who)
            if number is not None and not (undo and undo.had_a_place):
                self._host.send(StandUp(number), number)
            handset.holder, handset.is_sure, handset.secret, handset.undo = None, True, "", None

    def take(self, handset: Handset, who: str) -> None:
        if who not in self.offered or self.number_of(handset) is not None:
            return
        if who in self.connected and who != handset.holder:
            handset.note = _("{name} is playing on another phone.").format(name=self.offered[who].name)
        elif not self.is_locked(who):
            undo = Undo(self._store.secrets.get(who), who in self.seated)
            if self._sit(handset, who):
                self._give(handset, who)
                handset.undo = undo
        elif self.claim is None and time.monotonic() > self._refused_at + _ASKS_EVERY:
            self.claim = Claim(handset, who, time.monotonic())
        elif not (self.claim and self.claim.handset is handset):
            handset.note = _("Wait a moment, and try again.")

    def add(self, handset: Handset, typed: str, *, little: bool) -> None:
        """A new person's name, or from a phone that has already given one, its correction."""
        household, name, number = self._host.household, clean_name(typed), self.number_of(handset)
        other = household.family.called(name)
        if not (self.may_add if number is None else self.may_rename(handset)):
            return
        if not name:
            handset.note = _("A name needs at least one letter that can be seen.")
        elif other and number is None and other.id in self.offered.keys() - self.connected:
            handset.namesake, handset.note = other.id, _("Is this you? If not, choose another name.")
        elif other and (number is None or other.id != handset.holder):
            taken = _("Somebody is called {name} already. Choose another name.")
            handset.note = taken.format(name=other.name)
        elif number is not None:
            self._host.send(Rename(number, name), number)
        elif self._join(
            handset, person := new_person(household.family, household.settings, name, little=little)
        ):
            self._added.add(person.id)
            self._give(handset, person.id)

    def settle_the_claim(self, *, is_allowed: bool) -> None:
        claim, self.claim = self.claim, None
        if claim and is_allowed:
            self._sit(claim.handset, claim.who)
            self._give(claim.handset, claim.who)
        elif claim:
            self._refused_at = time.monotonic()
            with using(claim.handset.language):
                claim.handset.note = _("The table said no.")

    def free(self, number: int) -> None:
        self._store.release(who := self.key_of(self._host.people[number]), self._game)
        self._let_go_of(who)

    def send_home(self, seat: Seat) -> None:
        """They have said goodnight, so their phone goes back to the faces."""
        who = self.key_of(seat)
        for handset in self.handsets.values():
            if handset.holder == who:
                with using(handset.language):
                    words = _("Goodnight, {name}! To come back, tap your face.").format(name=seat.name)
                handset.note, handset.pressed, handset.secret, handset.has_left = words, "", "", True
        self._store.revoke(who)
        self._let_go_of(who)

    @property
    def _everybody(self) -> dict[int, Seat]:
        return self._host.people | self._host.onlookers

    @property
    def _game(self) -> str:
        return self._host.viewer.started if self._host.viewer else ""

    def _sit(self, handset: Handset, who: str) -> bool:
        self._tapped_at = time.monotonic()
        person = self._host.household.family.by_id(who)
        is_seated = who in self.seated and (person is None or self._host.phase is Phase.GATHERING)
        return is_seated or (person is not None and self._join(handset, person))

    def _join(self, handset: Handset, person: Person) -> bool:
        if not (has_joined := self._host.send(Join(person), NEWCOMER)):
            handset.note = why_full(self._host)
        return has_joined

    def _give(self, handset: Handset, who: str) -> None:
        """A phone holds one seat, and a seat has one phone."""
        if handset.holder and handset.is_sure:
            self._store.revoke(handset.holder)
        self._let_go_of(who)
        self._tapped_at = time.monotonic()
        handset.undo = None
        handset.holder, handset.is_sure, handset.note, handset.secret = who, True, "", self._store.issue(who)

    def _let_go_of(self, who: str) -> None:
        for handset in self.handsets.values():
            if handset.holder == who:
                handset.holder, handset.is_sure = None, True
