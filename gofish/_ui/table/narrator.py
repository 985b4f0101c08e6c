"""What is heard: the voice and the screen reader. Unasked, they give away no card that is behind a cover."""

from gofish._base.language import _
from gofish._controller.commands import HearAgain
from gofish._controller.hot_seat import Due
from gofish._controller.reactions import Quip
from gofish._controller.recap import last_catch
from gofish._controller.viewer import MATCHES
from gofish._rules.cards import Card, Rank
from gofish._rules.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    Drew,
    Event,
    Fished,
    HandedOver,
    TurnBegan,
    WentOut,
)
from gofish._rules.seats import CHARACTERS
from gofish._text.cast import Occasion
from gofish._text.phrases import joined, listed
from gofish._text.prompts import HAS_CARDS, Prompt
from gofish._text.saying import line_for
from gofish._text.voice import Clip, Say, SayRank, SaySeat, Spoken, call_clip, spoken_by
from gofish._ui.table.prompting import current_prompt
from gofish._ui.table.table import Table

_HOW_MANY = (Say.YES_ONE, Say.YES_TWO, Say.YES_THREE)


def say(table: Table, clip: Spoken | None) -> None:
    if clip and table.has_voice:
        table.services.say(clip)


def quip(table: Table) -> Quip | None:
    """A character's own words for the latest event. A fast game has no time for them."""
    room = table.viewer.room
    if table.viewer.tempo.is_hurried or not (table.settings.chatter and table.viewer.pace.waits_for_voice):
        return None
    match event := room.history[-1]:
        case Dealt() if len(room.history) <= len(table.seats) and not table.state.bubbles:
            occasion = Occasion.HELLO
        case Denied() | HandedOver() if table.viewer.tempo.is_brisk:
            return None
        case Denied():
            occasion = Occasion.GO_FISH
        case HandedOver() if not _is_for_a_room(table):  # a room must hear how many
            occasion = Occasion.GIVE
        case BookLaid() if room.turn is not None:
            occasion = Occasion.BOOK
        case _:
            return None
    return table.services.chatter.quip(table.seats[event.seat], occasion)


def tell_latest_event(table: Table, said: Quip | None) -> None:
    """The slower the game, the more the voice says: at instant speed, nothing."""
    history, pace, aloud = table.viewer.room.history, table.viewer.pace, not table.viewer.tempo.is_hurried
    if isinstance(history[-1], Drew) and isinstance(history[-2], Drew):
        return
    if len(history) == 1 and table.in_pictures:
        say(table, Say.LITTLE_ONES.clip)
    table.services.reader.announce(table.story.sentence(table.viewer.unguarded.history[-1]))
    has_time = bool(pace.scale) and not table.services.audio.is_talking
    if table.viewer.is_by_ear:
        say(table, _event_clip(table, history[-1]))
    elif isinstance(history[-1], Asked) and table.viewer.tempo.is_own_ask:
        return
    elif aloud and table.viewer.tempo.is_brisk:
        # Between computers there is time only for the question and for a book.
        if has_time and isinstance(history[-1], Asked | BookLaid):
            say(table, _event_clip(table, history[-1]))
    elif aloud and (table.viewer.waits_for_voice or has_time):
        if isinstance(ask := history[-1], Asked):
            say(table, _naming_clip(table, ask))
        # A quip is the answer itself, but only follows the news of a book.
        if not said or isinstance(history[-1], BookLaid):
            say(table, _event_clip(table, history[-1]))
        say(table, said.clip if said else None)


def tell_wait(table: Table, *, with_guide: bool) -> None:
    """Tell a person that the table is waiting for them. Behind a cover, a hand is read only on request."""
    say(table, _wait_clip(table))
    if table.waiting in (Due.PHONE_ASK, Due.PHONE_ANSWER, Due.PHONE_FISH, Due.PHONE_MATCH):
        return
    story, state = table.story, table.state
    hand = (
        story.prompt(Prompt.PRIVATE_HAND).text
        if table.viewer.sharing.has_cover
        else story.hand(table.viewer.shown)
    )
    enter = story.prompt(Prompt.PRESS_ENTER).text
    if table.waiting is Due.ASK:
        words = [hand, story.prompt(Prompt.GUIDE).text if with_guide else ""]
    elif table.waiting in (Due.ANSWER, Due.MATCH):
        words = [
            hand,
            current_prompt(table).text if table.teaches else story.prompt(Prompt.HOW_TO_ANSWER).text,
        ]
    else:
        missed = [story.line(ask.events).text for ask in state.recap.asks] if state.recap else []
        words = [current_prompt(table).text, *missed, enter]
    table.services.reader.announce(joined(*words), interrupt=table.waiting is Due.COVER)


def say_a_card(table: Table, card: Card) -> None:
    deck = table.story.naming.deck
    table.services.audio.hush()
    # While a word is being listened for, to hear the cards would spare her the reading.
    if not (table.viewer.is_by_ear and table.waiting is Due.ANSWER and table.services.by_keys):
        say(table, line_for(deck, deck.set_of(card.rank), deck.place_on(card)))


def question_line(table: Table, rank: Rank) -> Spoken | None:
    deck = table.story.naming.deck
    return line_for(deck, deck.set_of(rank), as_a_question=True)


def read_the_matched(table: Table) -> None:
    cards = listed(list(map(table.story.naming.on, table.viewer.lifted)))
    _read(table, _("Picked: {cards}.").format(cards=cards) if cards else current_prompt(table).text)
    read_the_way(table)


def read_the_way(table: Table) -> None:
    """What the pointing hand shows, with a deck of words."""
    viewer = table.viewer
    gift = viewer.upcoming.cards if isinstance(viewer.upcoming, HandedOver) else ()
    if table.teaches and viewer.needs_pointing and (card := viewer.to_tap or next(iter(gift), None)):
        table.services.reader.announce(table.story.the_way(card))


def say_the_question_again(table: Table) -> None:
    if table.question:
        table.services.audio.hush()
        say(table, _event_clip(table, table.question))


def read_aim(table: Table) -> None:
    story, view, chosen = table.story_of_the_held, table.viewer.shown, table.state.selection
    rank, seat = chosen.rank, chosen.target
    assert rank
    held = story.naming.on(chosen.card) if chosen.card else story.held(view, rank)
    if seat is None:
        _read(
            table, _("{label}, selected.").format(label=held) if chosen.card in table.viewer.lifted else held
        )
        return
    if table.waiting is Due.ANSWER:
        _read(table, held, story.prompt(Prompt.ENTER_GIVES, rank).text)
        return
    cards = HAS_CARDS.of(view.hand_sizes[seat], name=story.names[seat])
    _read(table, held, story.prompt(Prompt.ENTER, rank, seat).text, cards)


def read_hand(table: Table) -> None:
    story, catch = table.story, last_catch(table.viewer.shown)
    hand = (
        story.prompt(Prompt.NO_HAND).text if table.viewer.looker is None else story.hand(table.viewer.shown)
    )
    _read(
        table,
        hand,
        story.prompt(Prompt.FISHED, card=story.naming.card(catch.card)).text if catch and catch.card else "",
    )


def read_table(table: Table) -> None:
    story, words = table.story, [table.viewer.story.table(table.viewer.unguarded)]
    for seat, marks in enumerate(table.state.marks):
        if marks and seat != table.viewer.looker:
            words.append(story.marks(seat, marks))
    _read(table, *words)


def read_last_ask(table: Table) -> None:
    table.send(HearAgain(table.viewer.place))
    _read(table, (table.state.log or [table.story.prompt(Prompt.NO_ASKS)])[-1].text)


def _read(table: Table, *sentences: str) -> None:
    table.services.reader.announce(joined(*sentences), interrupt=True)


def _is_for_a_room(table: Table) -> bool:
    """Some who play are not watching the screen, and follow the game by ear."""
    return table.viewer.sharing.has_cover or bool(table.viewer.lineup.on_phones)


def _naming_clip(table: Table, ask: Asked) -> Clip | None:
    """The characters' recorded voices garble a bare name, so the table says whom they ask, if it must."""
    asker, asked = table.seats[ask.seat], table.seats[ask.target]
    if asker.avatar not in CHARACTERS:
        return call_clip(asked.avatar)
    return SaySeat.ASKING.clip(asked.avatar) if _is_for_a_room(table) else None


def _wait_clip(table: Table) -> Clip | None:
    waiting, seat = table.waiting, table.viewer.next_looker
    turn = table.viewer.room.turn
    if waiting is Due.PHONE_ASK:
        return (
            None if turn is None or table.viewer.goes_again else SaySeat.TURN.clip(table.seats[turn].avatar)
        )
    if waiting in (Due.PHONE_ANSWER, Due.PHONE_FISH):
        return None
    if waiting in MATCHES and isinstance(book := table.viewer.upcoming, BookLaid):
        return Say.MATCH.clip if table.viewer.cannot_read(book.seat) else None
    if waiting in (Due.ANSWER, Due.FISH) and not table.viewer.cannot_read(table.viewer.looker):
        return None  # the question, or the "Go fish!", has said it all
    if waiting in (Due.ANSWER, Due.FISH):
        return (Say.TAP_POND if waiting is Due.FISH else Say.ANSWER).clip
    if seat is None:
        return None
    match waiting:
        case Due.ASK if table.seats[seat].team:
            return SaySeat.TURN.clip(table.seats[seat].avatar)
        case Due.ASK if table.viewer.goes_again:
            return Say.AGAIN.clip if table.viewer.pace.is_chatty else None
        case Due.ASK if table.viewer.lineup.sole_person is None and table.viewer.sharing.open_hands:
            return SaySeat.TURN.clip(table.seats[seat].avatar)
        case Due.ASK:
            return Say.YOUR_TURN.clip
    return SaySeat.PASS.clip(table.seats[seat].avatar)


def _event_clip(table: Table, event: Event) -> Spoken | None:
    room, naming = table.viewer.room, table.story.naming
    match event:
        case HandedOver() | Denied() if table.viewer.has_answered and not (
            _is_for_a_room(table) or table.viewer.cannot_read(event.seat)
        ):
            return None  # it is the person's own line
        case Asked() if table.teaches:
            return question_line(table, event.rank)
        case Asked():
            return spoken_by(table.seats[event.seat].avatar, SayRank.ASK.clip(event.rank, naming))
        case HandedOver() if _is_for_a_room(table):
            return spoken_by(table.seats[event.seat].avatar, _HOW_MANY[event.count - 1].clip)
        case HandedOver() if (avatar := table.seats[event.seat].avatar) in CHARACTERS:
            return spoken_by(avatar, Say.YES_QUICKLY.clip)
        case HandedOver():
            return (Say.YES if table.viewer.pace.is_chatty else Say.YES_QUICKLY).clip
        case Denied():
            return spoken_by(table.seats[event.seat].avatar, Say.GO_FISH.clip)
        case Fished(shown=True):
            return Say.LUCKY.clip
        case Drew():
            return Say.DRAW.clip
        case WentOut():
            return Say.OUT.clip
        case BookLaid() if room.turn is not None and table.teaches:
            return (Say.PAIR if room.rules.book_size == 2 else Say.BOOK).clip
        case BookLaid() if room.turn is not None:
            line = SayRank.PAIR if room.rules.book_size == 2 else SayRank.BOOK
            return line.clip(event.rank, naming) if event.rank else Say.PAIR.clip
        case TurnBegan(again=False) if table.viewer.pace.is_chatty and not table.seats[event.seat].is_person:
            return SaySeat.TURN.clip(table.seats[event.seat].avatar)
    return None
