"""The game itself: the deal, an ask and all that follows from it.

Rule numbers are those of docs/rules.md. The corners:

- A seat is out the moment it has no cards and there is no stock, whoever drew the last card.
- An asker who earns another go but is now out is skipped like any other: play moves to its left,
  even under `turn_to_asked`, because no miss ended the turn.
- The game can end during the deal or during a refill.
"""

import random
from collections import Counter
from collections.abc import Iterable

from gofish._base.language import _, ngettext, quoted
from gofish._rules.cards import PLACE, Card, Rank, hand_order, pack
from gofish._rules.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    Drew,
    Event,
    Fished,
    GameOver,
    HandedOver,
    TurnBegan,
    WentOut,
    as_seen_by,
)
from gofish._rules.options import (
    SEAT_COUNTS,
    SHORT_TURN,
    USUAL_RULES,
    Rules,
    cards_dealt,
    full_hand,
    is_whole,
)
from gofish._rules.summary import Result
from gofish._rules.view import Ask, IllegalAsk, View, check_ask


class Game:
    """One game of Go Fish, from the deal to the last book.

    `deck` is the pack's cards, top first; without it the pack is shuffled fairly.
    `dealer` defaults to the last seat, so that seat 0 asks first.
    """

    def __init__(
        self,
        players: int,
        *,
        rules: Rules = USUAL_RULES,
        deck: Iterable[Card] | None = None,
        dealer: int | None = None,
    ) -> None:
        if not is_whole(players) or players not in SEAT_COUNTS:
            raise ValueError(f"players must be 2 to 5, not {players!r:.40}")
        if not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules, not {rules!r:.40}")
        self._seats = range(players)
        dealer = players - 1 if dealer is None else dealer
        if not self._is_seat(dealer):
            raise ValueError(
                _("dealer must be a seat from 0 to {last}, not {value}").format(
                    last=players - 1, value=quoted(dealer)
                )
            )
        self._rules = rules
        self._stock = list(reversed(shuffled(rules) if deck is None else _checked(deck, rules)))
        self._hands: list[list[Card]] = [[] for _seat in self._seats]
        self._books: list[list[Rank]] = [[] for _seat in self._seats]
        self._out: set[int] = set()
        self._turn: int | None = None
        self._asks_this_turn = 0
        self._winners: tuple[int, ...] = ()
        self._events: list[Event] = []
        self._book_events: list[int] = []  # their places, so that a view need not search the history
        self._histories: dict[int | None, list[Event]] = {}
        self._deal(self._left_of(dealer))

    @property
    def turn(self) -> int | None:
        """The seat due to ask, with any empty-hand draw already made. None once the game is over."""
        return self._turn

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats in order. Empty until the end."""
        return self._winners

    def view(self, seat: int | None) -> View:
        """All that this seat may know. None gives an onlooker's view."""
        if seat is not None and not self._is_seat(seat):
            raise ValueError(f"seat must be from 0 to {self._seats[-1]}, or None, not {seat!r:.40}")
        history = self._histories.setdefault(seat, [])
        history += events_since(self, seat, len(history))
        return View(
            seat=seat,
            rules=self._rules,
            turn=self._turn,
            hand=() if seat is None else tuple(sorted(self._hands[seat], key=hand_order)),
            hand_sizes=tuple(map(len, self._hands)),
            stock_size=len(self._stock),
            books=self._books_seen_by(seat),
            history=tuple(history),
        )

    def play(self, ask: Ask) -> None:
        """Play one ask and all that follows from it. An illegal ask raises IllegalAsk and changes nothing."""
        asker = self._asker_of(ask)
        target, rank = ask.target, Rank(ask.rank)
        self._events.append(Asked(asker, target, rank))
        if cards := self._take(target, rank):
            self._hands[asker] += cards
            self._events.append(HandedOver(target, asker, rank, len(cards), cards))
            self._lay_books(asker, named=rank)
            again = True
        else:
            self._events.append(Denied(target, asker, rank))
            again = self._fish(asker, rank)
        self._asks_this_turn += 1
        if again and asker in self._rules.short_turns and self._asks_this_turn == SHORT_TURN:
            self._move_on(self._left_of(asker))
        elif again:
            self._move_on(asker, again=True)
        else:
            self._move_on(target if self._rules.turn_to_asked else self._left_of(asker))

    def _asker_of(self, ask: Ask) -> int:
        asker = self._turn
        if asker is None:
            raise IllegalAsk(_("the game is over"))
        check_ask(ask, asker, self._hands[asker], len(self._seats), self._out)
        return asker

    def _deal(self, first: int) -> None:
        players = len(self._seats)
        for count in range(cards_dealt(self._rules, players)):
            seat = (first + count) % players
            self._events.append(Dealt(seat, self._draw(seat)))
        for count in self._seats:
            self._lay_books((first + count) % players)
        self._move_on(first)

    def _fish(self, asker: int, rank: Rank) -> bool:
        """Rules 7 to 9. Says whether the asker goes again."""
        if not self._stock:
            return False
        card = self._draw(asker)
        lucky = card.rank == rank
        self._events.append(Fished(asker, card, shown=lucky))
        booked = self._lay_books(asker, named=rank)
        if lucky:
            return booked or not self._rules.strict_books
        return booked and self._rules.book_keeps_turn

    def _move_on(self, seat: int, *, again: bool = False) -> None:
        """Rules 10 and 11: end the game, or find the seat that asks next and see that it has cards."""
        if self._rules.stop_at_empty_hand and not all(self._hands):
            self._end()
            return
        while self._stock or any(self._hands):
            self._note_who_is_out()
            if seat in self._out:
                seat, again = self._left_of(seat), False
                continue
            self._turn, self._asks_this_turn = seat, self._asks_this_turn if again else 0
            self._events.append(TurnBegan(seat, again))
            if self._hands[seat]:
                return
            self._refill(seat)
            if self._hands[seat]:
                self._note_who_is_out()
                return
        self._end()

    def _refill(self, seat: int) -> None:
        wanted = full_hand(self._rules, len(self._seats)) if self._rules.refill_hand else 1
        while self._stock and not self._hands[seat]:
            for _card in range(min(wanted, len(self._stock))):
                self._events.append(Drew(seat, self._draw(seat)))
            self._lay_books(seat)

    def _note_who_is_out(self) -> None:
        for seat in self._seats:
            if not self._stock and not self._hands[seat] and seat not in self._out:
                self._out.add(seat)
                self._events.append(WentOut(seat))

    def _end(self) -> None:
        best = max(map(len, self._books))
        self._turn = None
        self._winners = tuple(seat for seat in self._seats if len(self._books[seat]) == best)
        self._events.append(GameOver(self._winners, tuple(map(tuple, self._books))))

    def _lay_books(self, seat: int, named: Rank | None = None) -> bool:
        """Lay every complete book. A pair is secret unless its rank has just been `named` aloud."""
        size, before = self._rules.book_size, len(self._books[seat])
        counts = Counter(card.rank for card in self._hands[seat])
        for rank in sorted((rank for rank in counts if counts[rank] >= size), key=PLACE.__getitem__):
            for _book in range(counts[rank] // size):
                self._books[seat].append(rank)
                cards = self._take(seat, rank, size)
                self._book_events.append(len(self._events))
                self._events.append(BookLaid(seat, rank, cards, secret=size == 2 and rank != named))
        return len(self._books[seat]) > before

    def _books_seen_by(self, seat: int | None) -> tuple[tuple[Rank | None, ...], ...]:
        if self._turn is None:
            return tuple(map(tuple, self._books))
        books: list[list[Rank | None]] = [[] for _seat in self._seats]
        history = self._histories[seat]
        for place in self._book_events:
            if isinstance(book := history[place], BookLaid):
                books[book.seat].append(book.rank)
        return tuple(map(tuple, books))

    def _draw(self, seat: int) -> Card:
        self._hands[seat].append(self._stock.pop())
        return self._hands[seat][-1]

    def _take(self, seat: int, rank: Rank, most: int = 4) -> tuple[Card, ...]:
        cards = sorted((card for card in self._hands[seat] if card.rank == rank), key=hand_order)[:most]
        for card in cards:
            self._hands[seat].remove(card)
        return tuple(cards)

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % len(self._seats)

    def _is_seat(self, seat: object) -> bool:
        return is_whole(seat) and seat in self._seats


def events_since(game: Game, seat: int | None, start: int) -> list[Event]:
    """Part of a seat's history, without a view's copy of the whole. Not a method: those are public."""
    return [as_seen_by(event, seat) for event in game._events[start:]]


def results_of(game: Game, hints: tuple[int | None, ...]) -> tuple[Result, ...]:
    asks = Counter(event.seat for event in game._events if type(event) is Asked)
    hits = Counter(event.asker for event in game._events if type(event) is HandedOver)
    return tuple(
        Result(
            len(books),
            asks[n],
            hits[n],
            n in game.winners,
            hints[n],
            _caught(game, n) if game.winners else (),
        )
        for n, books in enumerate(game._books)
    )


def _caught(game: Game, seat: int) -> tuple[Rank, ...]:
    if books := game._books[seat]:
        return tuple(dict.fromkeys(books))
    drawn = (event for event in reversed(game._events) if isinstance(event, Dealt | Drew | Fished))
    return next((event.card.rank,) for event in drawn if event.seat == seat and event.card)


def shuffled(rules: Rules, rng: random.Random | None = None) -> tuple[Card, ...]:
    """A fairly shuffled pack, from the system's own randomness unless `rng` is given."""
    cards = pack(rules.ranks, rules.copies)
    return tuple((rng or random.SystemRandom()).sample(cards, len(cards)))


def _checked(deck: Iterable[Card], rules: Rules) -> tuple[Card, ...]:
    if not isinstance(deck, Iterable):
        raise ValueError(f"deck must be a sequence of Cards, not {deck!r:.40}")
    cards, whole = tuple(deck), pack(rules.ranks, rules.copies)
    missing = set(whole)
    for card in cards:
        if not isinstance(card, Card):
            raise ValueError(f"deck must hold Cards, not {card!r:.40}")
        if card not in missing:
            fault = (
                _("deck has {card} twice")
                if card in whole
                else _("deck has {card} but the pack has only clubs and diamonds")
                if card in pack(rules.ranks)
                else _("deck has {card} but the pack has only {ranks} ranks")
            )
            raise ValueError(fault.format(card=card, ranks=rules.ranks))
        missing.remove(card)
    if missing:
        first = min(missing, key=hand_order)
        fault = ngettext(
            "deck has {count} card, not {whole}: {card} is missing",
            "deck has {count} cards, not {whole}: {card} is missing",
            len(cards),
        )
        raise ValueError(fault.format(count=len(cards), whole=len(whole), card=first))
    return cards
