"""All that a phone shows, made from its own seat's view. The page holds no rules, and no sentences."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._controller.hints import Hint
from gofish._controller.hot_seat import Due
from gofish._controller.reactions import reactions
from gofish._controller.recap import last_catch
from gofish._phones.files import face_file
from gofish._rules.cards import CARDS, Card, Rank, pack
from gofish._rules.deck import Deck
from gofish._rules.events import Asked, Dealt, Event, Fished, GameOver, TurnBegan
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Seat
from gofish._rules.view import View, askable, held_ranks, is_out
from gofish._text import phrases
from gofish._text.phrases import Line, joined, listed
from gofish._text.pictures import credit_for
from gofish._text.prompts import Prompt
from gofish._text.ranks import Naming
from gofish._text.saying import spoken_word
from gofish._text.story import Story, latest_asks, pond
from gofish._text.voice import Say
from gofish.ai._coach import Mark

_LOG_LINES = 8  # the page shows as many as fit
_NEWS = 48  # how many recent events are sent; the page announces those that it has not seen
Json = dict[str, Any]


class Scene(NamedTuple):
    """What a phone's picture depends on, beside its view."""

    lineup: Lineup
    naming: Naming
    deck: Deck  # without any photos that may not be sent
    show_log: bool
    here: frozenset[int]
    seats: tuple[Seat, ...]  # as displayed now: a team has its acting member's name and face
    is_little: bool  # the phone's owner cannot read, so the page uses pictures
    task: Due | None  # ASK, ANSWER, FISH or MATCH, if this phone is to do that now
    prompt: Line
    slips: int
    matching: tuple[Sequence[Card], Card | None]  # the cards lifted towards books, and the one to point at
    points: bool  # whether a pointing hand shows what to do
    owner: Seat  # of the phone, who in a team is not always the one who acts
    is_held_up: bool = False
    is_by_ear: bool = False
    marks: tuple[tuple[Mark, ...], ...] | None = None  # None with the memory helper off
    hint: Hint | None = None
    goal: str = ""  # of the star that is being played for


def picture(view: View, scene: Scene) -> Json:
    assert view.seat is not None
    story = Story(
        scene.lineup.names,
        view.rules.book_size,
        view.seat if scene.lineup.team is None else None,
        scene.naming,
        scene.lineup.team,
    )
    may_ask = scene.task is Due.ASK
    is_pictures, moods = scene.is_little, _moods(view, scene)
    goal = [Line(scene.goal)] * (scene.goal not in ("", scene.prompt.text))
    last = view.history[-1] if view.history else None
    written = view.history[:-1] if scene.is_by_ear else view.history
    is_a_picture = isinstance(last, Asked) and scene.deck.set_of(last.rank).is_asked_by_picture
    in_the_log = view.history[:-1] if is_a_picture else written
    start = len(view.history) if isinstance(last, Dealt) else max(0, len(view.history) - _NEWS)
    told = (each for each in enumerate(written[start:], start + 1) if _is_news(each[1], story))
    # News is told as it happens, so a team goes by the member whose go it is.
    now = story._replace(names=tuple(seat.name for seat in scene.seats))
    news = ((at, now.sentence(event)) for at, event in told)
    return {
        "type": "table",
        "at": len(view.history),
        "you": view.seat,
        "deck": _deck(view, scene),
        "pictures": is_pictures,
        "byEar": scene.is_by_ear,
        # Whoever else is playing would overhear a card that is said aloud.
        "isSecret": len(scene.lineup.people) > 1,
        "seats": [_seat(view, scene, number, mood, may_ask) for number, mood in enumerate(moods)],
        "hand": [_loose(card, story) for card in scene.deck.in_hand(view.hand)]
        if scene.deck.teaches
        else [_group(view, story, rank) for rank in held_ranks(view)],
        "match": _match(scene, story) if scene.task is Due.MATCH else None,
        "pond": pond(view.stock_size),
        "stock": view.stock_size,
        "prompt": _line(scene.prompt),
        "isPromptNews": bool(scene.task or scene.is_held_up),
        "owner": {"name": scene.owner.name, "face": face_file(scene.owner.avatar)}
        if scene.lineup.team is not None
        else None,
        "points": scene.points or bool(scene.hint and scene.hint.points),
        "mayAsk": may_ask,
        "mayFish": scene.task is Due.FISH,
        "answer": _answer(view, last, scene, story)
        if scene.task is Due.ANSWER and isinstance(last, Asked)
        else None,
        "catch": _catch(view, story),
        "hint": _hint(scene.hint, story, scene) if scene.hint and may_ask else None,
        "log": [
            _line(line)
            for line in story.lines(latest_asks(in_the_log, _LOG_LINES) if scene.show_log else ()) + goal
        ]
        if not is_pictures
        else [],
        "news": [{"at": at, "text": text} for at, text in news if text],
    }


def _is_news(event: Event, story: Story) -> bool:
    """The results say who has won, and the prompt says that it is your turn."""
    is_own_turn = isinstance(event, TurnBegan) and event.seat == story.you and not event.again
    return not (is_own_turn or isinstance(event, GameOver))


def _deck(view: View, scene: Scene) -> Json:
    """What each rank and each card of the pack shows, which is no secret."""
    deck, cards = scene.deck, pack(view.rules.ranks, view.rules.copies)
    sets = {card.rank: deck.set_of(card.rank) for card in cards}
    # For a little one, sea creature cards have no rank or suit in the corners, in any kind of game.
    return {
        "teaches": deck.teaches,
        "corners": deck._replace(in_pictures=scene.is_little).has_corners,
        "sets": {rank: {**each.emblem._asdict(), "isShort": each.has_a_token} for rank, each in sets.items()},
        "cards": {str(card): _side(deck, card) for card in cards} if deck.teaches else {},
        "credit": credit_for(deck),
    }


def _side(deck: Deck, card: Card) -> Json:
    own = deck.set_of(card.rank)
    said = spoken_word(deck, own, deck.place_on(card))
    said = said or (spoken_word(deck, own, own.places[0]) if deck.in_pictures else None)
    return deck.side_on(card)._asdict() | {"said": said}


def _line(line: Line) -> Json:
    return {"text": line.text, "rank": line.rank}


def _hint(hint: Hint, story: Story, scene: Scene) -> Json:
    """A sure hit's proof is a row of faces: each seat that lacks the rank, then the one that holds it."""
    target = hint.reason.ask.target
    proof = (
        [face_file(scene.seats[seat].avatar) for seat in (*hint.proof.lacking, target)] if hint.proof else []
    )
    return {**_line(hint.line(story)), "target": target, "proof": proof}


def _moods(view: View, scene: Scene) -> list[Mood]:
    """Each seat's mood. After a face-down draw, the faces keep their reactions to the answer before it."""
    is_secret = bool(view.history) and isinstance(last := view.history[-1], Fished) and not last.shown
    found = reactions(view.history[-3:-1] if is_secret else view.history[-2:], scene.lineup.seats)
    usual = (Mood.THINKING if seat == view.turn else Mood.REST for seat in range(len(view.hand_sizes)))
    return [found.get(seat, mood) for seat, mood in enumerate(usual)]


def _seat(view: View, scene: Scene, number: int, mood: Mood, may_ask: bool) -> Json:
    seat, naming = scene.seats[number], scene.naming
    is_away = seat.phone and number not in scene.here
    cards = _("Out") if view.turn is not None and is_out(view, number) else CARDS.of(view.hand_sizes[number])
    marks = scene.marks[number] if scene.marks and number != view.seat else ()
    laid = listed([naming.many(rank) for rank in view.books[number] if rank])
    return {
        "name": seat.name,
        "face": face_file(seat.avatar, mood),
        "cards": cards,
        "score": phrases.books(view.scores[number], view.rules.book_size),
        "away": is_away,
        "isDue": number == view.turn,
        "askable": may_ask and number in askable(view),
        "books": view.books[number],
        "marks": marks,
        # For screen readers. It is separate from the seat button's name, which must not mention a rank.
        "about": joined(
            laid and _("Laid: {ranks}.").format(ranks=laid),
            Story(tuple(each.name for each in scene.seats), naming=naming).marks(number, marks),
        ),
    }


def _group(view: View, story: Story, rank: Rank) -> Json:
    cards, deck = [str(card) for card in view.hand if card.rank == rank], story.naming.deck
    names = [Naming(deck, by_creature).many(rank) for by_creature in (not deck.has_corners, True)]
    label = ", ".join((*dict.fromkeys(names), CARDS.of(len(cards))))
    whom = story.prompt(Prompt.WHOM_BY_TAP, rank).text
    return {"key": rank, "rank": rank, "cards": cards, "label": label, "whom": whom}


def _loose(card: Card, story: Story) -> Json:
    """With words to learn, each card is a group by itself."""
    whom = story.with_a_card(card).prompt(Prompt.WHOM_BY_TAP, card.rank).text
    return {
        "key": str(card),
        "rank": card.rank,
        "cards": [str(card)],
        "label": story.naming.on(card),
        "whom": whom,
    }


def _match(scene: Scene, story: Story) -> Json:
    lifted, pointed = scene.matching
    return {"lifted": list(map(str, lifted)), "slips": scene.slips, **_pointing(pointed, story)}


def _answer(view: View, question: Asked, scene: Scene, story: Story) -> Json:
    """The page is not told the right answer until it must show the pointing hand there."""
    right = next((card for card in scene.deck.in_hand(view.hand) if card.rank == question.rank), None)
    facts = {"to": question.seat, "slips": scene.slips, **_pointing(right if scene.points else None, story)}
    return facts | (
        {"pointsAt": "go fish", "way": _(Say.SAY_GO_FISH.value)} if scene.points and not right else {}
    )


def _pointing(card: Card | None, story: Story) -> Json:
    """Where the hand points, and the same in words."""
    if card is None or not story.naming.deck.teaches:
        return {"pointsAt": card and card.rank, "way": ""}
    return {"pointsAt": str(card), "way": story.the_way(card)}


def _catch(view: View, story: Story) -> Json | None:
    if (catch := last_catch(view)) is None or catch.card is None:
        return None
    return {
        "card": str(catch.card),
        "text": story.prompt(Prompt.FISHED, card=story.naming.card(catch.card)).text,
    }
