"""What a deck of words adds to a game: the side that is asked for, laying by hand, and the answers."""

from random import Random

from gofish._controller.match import Match
from gofish._controller.matching import Matching
from gofish._controller.viewer import MATCHES, Playback, Viewer
from gofish._rules.cards import Card, Rank
from gofish._rules.events import Asked, BookLaid, Denied, Event, HandedOver
from gofish._rules.summary import Answer, How


class Practice:
    """It reads people's hands, so no screen gets it."""

    def __init__(self, match: Match, viewer: Viewer) -> None:
        self._match, self._viewer, self._deck = match, viewer, viewer.lineup.deck
        self._own = {seat: match.playback(seat, from_the_deal=True) for seat in viewer.lineup.people}
        self.won: dict[int, list[Rank]] = {}  # by person: the sets that they have found at once
        self.matching = Matching()
        self._muddled: set[Rank] = set()  # in this search
        self.held_out: Card | None = None  # in the ask that is about to be shown
        self.finder: int | None = None  # whoever last tapped a phone in this search
        self._at, self._is_noted = viewer.place, False  # the search's place in the game

    @property
    def book(self) -> BookLaid | None:
        """The one that a person is to lay now, as they see it."""
        event = self._searched_for if self._viewer.due in MATCHES else None
        return event if isinstance(event, BookLaid) else None

    def choose_the_side(self, ask: Asked) -> None:
        """A person who is asked must match, and so is asked for a side that they do not hold."""
        deck, card, self.held_out = self._deck, self.held_out, None
        every, answer = deck.set_of(ask.rank).places, self._searched_for
        held = set(map(deck.place_on, answer.cards if isinstance(answer, HandedOver) else ()))
        places = [place for place in every if place not in held] or every
        if card and card.rank == ask.rank and deck.place_on(card) in places:
            places = [deck.place_on(card)]
        self._viewer.front = (ask.rank, Random(self._viewer.place).choice(places)) if len(every) > 1 else None

    def follow(self) -> None:
        """Call before each tick of the clock."""
        viewer = self._viewer
        if self._at != viewer.place:
            self._at, self._is_noted, self.finder, self._muddled = viewer.place, False, None, set()
            self.matching = self.matching._replace(picked=()) if self.book else Matching()
        if viewer.how_it_goes is How.SHOWN:
            self.note()
        if (book := self.book) and self.matching.has(book.rank):
            self.note()
            self.matching = self.matching.without(book.rank)
            viewer.lay()
        else:
            self._show()

    def tap(self, card: Card) -> bool:
        """Says whether the card goes with those that have been picked."""
        book = self.book
        if book is None or card not in self._playback(book.seat).view.hand:
            return False
        if is_a_slip := self.matching.is_a_slip(card):
            self._viewer.slip()
            self._note_a_muddle({self.matching.picked[0].rank, card.rank} - {book.rank}, book.seat)
        self.matching = self.matching.after(card, self._viewer.room.rules.book_size)
        self._show()
        return not is_a_slip

    def note(self) -> None:
        """Once for each search: when the card is found, or as soon as it has had to be shown."""
        viewer, event = self._viewer, self._searched_for
        if self._is_noted or not (isinstance(event, HandedOver | Denied | BookLaid) and event.rank):
            return
        self._is_noted, how = True, viewer.how_it_goes
        person = viewer.player_of(event.seat) if self.finder is None else self.finder
        if how is How.AT_ONCE and isinstance(event, Denied):
            how = How.NOT_HELD
        if how is How.AT_ONCE and event.rank not in self.won.setdefault(person, []):
            self.won[person].append(event.rank)
        if who := viewer.lineup.everybody[person].person:
            self._match.note_answer(Answer(who, self._deck.set_of(event.rank).id, how))

    def _note_a_muddle(self, ranks: set[Rank], seat: int) -> None:
        """Two cards were taken for a pair, so those words are missed too, though they were not due."""
        person = self._viewer.player_of(seat) if self.finder is None else self.finder
        for rank in sorted(ranks - self._muddled):
            if who := self._viewer.lineup.everybody[person].person:
                self._match.note_answer(Answer(who, self._deck.set_of(rank).id, How.SECOND_TRY))
        self._muddled |= ranks

    @property
    def _searched_for(self) -> Event | None:
        """The next event as its own seat sees it, if that seat is a person's."""
        event = self._viewer.upcoming
        if isinstance(event, HandedOver | Denied | BookLaid) and event.seat in self._own:
            return self._playback(event.seat).upcoming
        return None

    def _playback(self, seat: int) -> Playback:
        playback = self._own[seat]
        while playback.place < self._viewer.place:
            playback.advance()
        return playback

    def _show(self) -> None:
        """The shared screen is told only of the hand that is up there."""
        viewer, book, matching = self._viewer, self.book, self.matching
        is_up = isinstance(viewer.upcoming, BookLaid) and viewer.upcoming.seat == viewer.looker
        viewer.lifted = matching.lifted if is_up else ()
        viewer.to_tap = matching.next_to_tap(book) if book and is_up else None
