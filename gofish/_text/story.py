"""A game told in words: a line per ask for the log, and a sentence per event for a screen reader."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gofish._base.language import N_, Plural, _
from gofish._rules.cards import CARDS, Card, Rank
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
)
from gofish._rules.view import View, held_ranks, is_out
from gofish._text.phrases import Line, books, joined, listed
from gofish._text.prompts import FOR_PICTURES, FOR_WORDS, Prompt
from gofish._text.ranks import BY_RANK, Naming


class _Sentence(NamedTuple):
    """About somebody else, about you, and (if it has an {other}) done to you."""

    they: str
    you: str
    to_you: str = ""


_ASKED = _Sentence(
    N_("{name} asked {other} for {ranks}."),
    N_("You asked {other} for {ranks}."),
    N_("{name} asked you for {ranks}."),
)
_HIT = _Sentence(
    N_("{name} asked {other} for {ranks} and got {count}."),
    N_("You asked {other} for {ranks} and got {count}."),
    N_("{name} asked you for {ranks} and got {count}."),
)
_GAVE = _Sentence(
    N_("{name} gave {other} {cards}."), N_("You gave {other} {cards}."), N_("{name} gave you {cards}.")
)
_DENIED = _Sentence(N_("{name} said go fish."), N_("You said go fish."))
_FISHED = _Sentence(N_("{name} fished a card."), N_("You fished a card."))
_CAUGHT = _Sentence(N_("{name} fished {card}."), N_("You fished {card}."))
_LUCKY = _Sentence(N_("{name} fished {card}: a lucky catch!"), N_("You fished {card}: a lucky catch!"))
_DREW = _Sentence(N_("{name} had no cards, and drew."), N_("You had no cards, and drew."))
_BOOK = _Sentence(N_("{name} laid a book of {ranks}."), N_("You laid a book of {ranks}."))
_PAIR = _Sentence(N_("{name} laid a pair of {ranks}."), N_("You laid a pair of {ranks}."))
_OUT = _Sentence(N_("{name} is out."), N_("You are out."))
_TURN = _Sentence(N_("{name}'s turn."), N_("Your turn."))
_AGAIN = _Sentence(N_("{name} goes again."), N_("You go again."))
_WIN = _Sentence(N_("{name} wins!"), N_("You win!"))
_SERIES = _Sentence(N_("{name} wins the match!"), N_("You win the match!"))
# About somebody else, then about you.
_SECRET_PAIRS = (
    Plural("{name} laid a pair.", "{name} laid {count} pairs."),
    Plural("You laid a pair.", "You laid {count} pairs."),
)
_DEALT_PAIRS = (
    Plural("{name} was dealt {count} pair.", "{name} was dealt {count} pairs."),
    Plural("You were dealt {count} pair.", "You were dealt {count} pairs."),
)
_POND = Plural("Pond: {count} card.", "Pond: {count} cards.")


class Story(NamedTuple):
    names: tuple[str, ...]
    book_size: int = 4
    you: int | None = None  # the seat spoken to, when just one person is playing
    naming: Naming = BY_RANK
    team: int | None = None  # the seat whose name is that of whichever member is asking

    def prompt(self, prompt: Prompt, rank: Rank | None = None, seat: int | None = None, **facts: str) -> Line:
        ranks, name = self.naming.many(rank) if rank else "", "" if seat is None else self.names[seat]
        word = self.naming.word(rank) if rank else ""
        text = FOR_WORDS.get(prompt, prompt.value) if word else prompt.value
        if rank and word and self.naming.deck.set_of(rank).is_asked_by_picture:
            text = FOR_PICTURES.get(prompt, text)
        return Line(_(text).format(ranks=ranks, word=word, name=name, **facts), rank)

    def lines(self, events: Sequence[Event]) -> list[Line]:
        """A line for each ask, after one for any books in the deal."""
        return [self.line(group) for group in by_ask(events)]

    def line(self, events: Sequence[Event]) -> Line:
        """For one group from `by_ask`."""
        ask = events[0]
        if not isinstance(ask, Asked):
            return self._deal(events)
        sentences: list[str] = []
        pairs = 0  # secret ones in a row, which are told together
        for before, event in zip(events, events[1:], strict=False):  # noqa: RUF007
            pairs = pairs + 1 if isinstance(event, BookLaid) and event.rank is None else 0
            match event:
                case HandedOver():
                    ranks = self.naming.many(event.rank)
                    sentences.append(self._say(_HIT, ask.seat, ask.target, ranks=ranks, count=event.count))
                case Denied():
                    sentences += [self.sentence(ask), _("Go fish.")]
                case Fished(shown=True):
                    sentences.append(_("A lucky catch!"))
                case BookLaid(secret=False) if (event.seat, event.rank) == (ask.seat, ask.rank):
                    sentences.append(_("A pair!") if self.book_size == 2 else _("A book!"))
                case BookLaid() if pairs > 1:
                    sentences[-1] = self._count(_SECRET_PAIRS, event.seat, pairs)
                case Drew() if isinstance(before, Drew):
                    pass
                case Drew() | BookLaid() | WentOut():
                    sentences.append(self.sentence(event))
        return Line(" ".join(sentences) or self.sentence(ask), ask.rank)

    def sentence(self, event: Event) -> str:
        naming = self.naming
        match event:
            case TurnBegan():
                return self._say(_AGAIN if event.again and event.seat != self.team else _TURN, event.seat)
            case Asked():
                return self._say(_ASKED, event.seat, event.target, ranks=naming.many(event.rank))
            case HandedOver():
                naming = self.with_a_card(next(iter(event.cards), None)).naming
                return self._say(
                    _GAVE, event.seat, event.asker, cards=naming.counted(event.count, event.rank)
                )
            case Denied():
                return self._say(_DENIED, event.seat)
            case Fished(card=card) if card:
                return self._say(_LUCKY if event.shown else _CAUGHT, event.seat, card=naming.card(card))
            case Fished():
                return self._say(_FISHED, event.seat)
            case Drew(card=Card() as card) if event.seat in (self.you, self.team):
                return _("You had no cards, and drew {card}.").format(card=naming.card(card))
            case Drew():
                return self._say(_DREW, event.seat)
            case BookLaid(rank=Rank() as rank):
                return self._say(
                    _PAIR if self.book_size == 2 else _BOOK, event.seat, ranks=naming.these(event.cards, rank)
                )
            case BookLaid():
                return self._count(_SECRET_PAIRS, event.seat, 1)
            case WentOut():
                return self._say(_OUT, event.seat)
            case GameOver():
                return self.result(event.winners)
        return ""

    def caption(self, history: Sequence[Event]) -> Line:
        """What is happening. "Go fish!" is said in a bubble, so the question stays while it is answered."""
        match event := next((event for event in reversed(history) if type(event) is not Denied), None):
            case None | Dealt():
                return self.prompt(Prompt.DEALING)
            case Fished(card=card) if card:
                return Line(self.sentence(event), card.rank)
            case Asked() | HandedOver() | BookLaid():
                return Line(self.sentence(event), event.rank)
        return Line(self.sentence(event))

    def result(self, winners: Sequence[int]) -> str:
        if len(winners) == 1:
            return self._say(_WIN, winners[0])
        return _("{names} share the win!").format(names=listed([self.names[seat] for seat in winners]))

    def series_result(self, winner: int) -> str:
        return self._say(_SERIES, winner)

    def score(self, view: View) -> str:
        scores = (
            _("{name} {books}").format(name=name, books=books(score, self.book_size))
            for name, score in zip(self.names, view.scores, strict=True)
        )
        return _("Score: {scores}.").format(scores=", ".join(scores))

    def table(self, view: View) -> str:
        sentences = []
        for seat, name in enumerate(self.names):
            ranks = listed([self.naming.many(rank) for rank in view.books[seat] if rank])
            sentence = _("{name}: {hand}, {books} ({ranks}).") if ranks else _("{name}: {hand}, {books}.")
            cards = _("out") if is_out(view, seat) else CARDS.of(view.hand_sizes[seat])
            laid = books(view.scores[seat], self.book_size)
            sentences.append(sentence.format(name=name, hand=cards, books=laid, ranks=ranks))
        sentences.append(pond(view.stock_size))
        return " ".join(sentences if view.turn is None else [*sentences, self._say(_TURN, view.turn)])

    def held(self, view: View, rank: Rank) -> str:
        return self.naming.counted(sum(card.rank == rank for card in view.hand), rank)

    def hand(self, view: View) -> str:
        if not view.hand:
            return _("You have no cards.")
        if (deck := self.naming.deck).teaches:
            cards: list[str] = list(map(self.naming.on, deck.in_hand(view.hand)))
        else:
            cards = [self.held(view, rank) for rank in held_ranks(view)]
        return _("Your hand: {cards}.").format(cards=listed(cards))

    def the_way(self, card: Card) -> str:
        """The pointing hand, for a screen reader."""
        return _("Try “{word}”.").format(word=self.naming.on(card))

    def with_a_card(self, card: Card | None) -> "Story":
        """In which that card's set goes by the card's own side, so that the others are not given away."""
        deck = self.naming.deck
        if card is None or not deck.teaches:
            return self
        return self._replace(naming=self.naming._replace(deck=deck.asking(card.rank, deck.place_on(card))))

    def marks(self, seat: int, marks: Sequence[tuple[Rank, int]]) -> str:
        """The memory helper's for that seat: so many of a rank, or none."""
        has = listed([self.naming.counted(held, rank) for rank, held in marks if held])
        lacks = listed([self.naming.many(rank) for rank, held in marks if not held])
        none = _("{name} has none of these: {ranks}.").format(name=self.names[seat], ranks=lacks)
        return joined(has and self.prompt(Prompt.MARKS, seat=seat, cards=has).text, lacks and none)

    def words_won(self, ranks: Sequence[Rank]) -> str:
        return _("Words won: {words}").format(words=", ".join(map(self.naming.word, ranks))) if ranks else ""

    def _deal(self, events: Sequence[Event]) -> Line:
        """Pairs in the deal are many and secret, so they are counted. Any laid after a draw are not."""
        sentences: list[str] = []
        dealt = Counter[int]()
        has_begun = not isinstance(events[0], Dealt)
        for before, event in zip((None, *events), events, strict=False):
            has_begun |= isinstance(event, TurnBegan)
            if isinstance(event, BookLaid) and self.book_size == 2 and not has_begun:
                dealt[event.seat] += 1
            elif isinstance(event, BookLaid | WentOut) or (
                isinstance(event, Drew) and not isinstance(before, Drew)
            ):
                sentences.append(self.sentence(event))
        counts = [self._count(_DEALT_PAIRS, seat, count) for seat, count in dealt.items()]
        ranks = (event.rank for event in events if isinstance(event, BookLaid) and not event.secret)
        return Line(" ".join(counts + sentences), next(ranks, None))

    def _say(self, sentence: _Sentence, seat: int, other: int | None = None, **facts: object) -> str:
        is_to_you = other is not None and other == self.you
        text = sentence.you if seat == self.you else sentence.to_you if is_to_you else sentence.they
        return _(text).format(
            name=self.names[seat], other="" if other is None else self.names[other], **facts
        )

    def _count(self, forms: tuple[Plural, Plural], seat: int, count: int) -> str:
        return forms[seat == self.you].of(count, name=self.names[seat])


def pond(left: int) -> str:
    return _POND.of(left)


def by_ask(events: Sequence[Event]) -> list[Sequence[Event]]:
    """Each ask with all that followed from it. What came before the first is kept if it has news."""
    starts = [place for place, event in enumerate(events) if type(event) is Asked]
    opening = events[: starts[0] if starts else None]
    groups = [events[start:end] for start, end in zip(starts, [*starts[1:], len(events)], strict=False)]
    has_news = any(isinstance(event, BookLaid | WentOut | Drew) for event in opening)
    return [opening, *groups] if has_news else groups


def latest_asks(history: Sequence[Event], asks: int) -> Sequence[Event]:
    start = len(history)
    while start and asks:
        start -= 1
        asks -= type(history[start]) is Asked
    return history[start:]
