"""The prompt line, which always says what to do next, for the window and for each phone."""

from gofish._base.language import _
from gofish._controller.hot_seat import Due
from gofish._controller.recap import last_catch
from gofish._controller.viewer import Viewer
from gofish._rules.events import BookLaid, Dealt, Denied, HandedOver
from gofish._rules.view import View
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._text.story import Story
from gofish._text.voice import Say, Tip, tip_text


def prompt_for(viewer: Viewer, view: View, phone: int | None, *, by_keys: bool = False) -> Line:
    """The prompt for that phone, or with None the computer. `view` is what it may reveal unprompted."""
    story, task, question = viewer.story_for(phone), viewer.task_of(phone), viewer.question
    if phone is None and viewer.awaited is Due.COVER:
        return story.prompt(
            Prompt.COVER_TO_FIND if viewer.upcoming else Prompt.COVER, seat=viewer.next_looker
        )
    if question and viewer.is_by_ear and (task or phone is None):
        is_asked = task or question.target == viewer.looker
        return story.prompt(Prompt.LISTEN if is_asked else Prompt.LISTEN_NAMED, seat=question.target)
    if question and not task and story.naming.deck.set_of(question.rank).is_asked_by_picture:
        return story.prompt(Prompt.QUESTION, question.rank, question.target)
    if task is Due.MATCH:
        usual = Prompt.MATCH_TWO if view.rules.book_size == 2 else Prompt.MATCH_FOUR
        return story.prompt(Prompt.NO_MATCH if viewer.slips else Prompt.MATCH_BY_KEYS if by_keys else usual)
    if phone is None and (tip := viewer.tip) and not (task and by_keys):
        return Line(_(Say.TAP_A_CARD.value) if tip is Tip.ASK and viewer.takes_one_tap else tip_text(tip))
    if task is Due.ASK:
        how = Prompt.PICK_BY_TAP if phone is not None else _how_to_ask(viewer, story, by_keys)
        return story.prompt(how, seat=viewer.room.turn)
    if task is Due.ANSWER and question:
        how = Prompt.LOOK_AGAIN if viewer.slips else Prompt.ANSWER_BY_KEYS if by_keys else Prompt.YOUR_ANSWER
        return story.prompt(how, question.rank)
    if task is Due.FISH:
        return story.prompt(Prompt.FISH_BY_KEYS if by_keys else Prompt.FISH)
    if phone is None and (line := _for_the_room(viewer, story)):
        return line
    if (goal := viewer.goal) and all(isinstance(event, Dealt) for event in view.history):
        return Line(goal)
    if viewer.awaited is Due.PHONE_ASK and viewer.room.turn not in viewer.phones_here:
        return story.prompt(Prompt.PHONE_AWAY, seat=viewer.room.turn)
    return story.prompt(Prompt.TURN_CUT) if viewer.is_turn_cut_short else story.caption(view.history)


def _how_to_ask(viewer: Viewer, story: Story, by_keys: bool) -> Prompt:
    if viewer.lineup.team is not None:
        return (
            Prompt.KEYS_NAMED if by_keys else Prompt.TAP_NAMED if viewer.takes_one_tap else Prompt.PICK_NAMED
        )
    if by_keys:
        return Prompt.PICK_BY_KEYS
    if viewer.takes_one_tap:
        return Prompt.PICK_BY_TAP
    if viewer.goes_again:
        return Prompt.PICK_AGAIN
    return Prompt.PICK_NAMED if story.you is None else Prompt.PICK


def _for_the_room(viewer: Viewer, story: Story) -> Line | None:
    """What the shared screen says while it passes to the next person, or while a phone is awaited."""
    turn = viewer.room.turn
    if viewer.looker is not None and viewer.due is Due.LOOK and viewer.sharing.has_cover:
        if (catch := last_catch(viewer.shown)) and catch.card:
            return story.prompt(Prompt.FISHED, catch.card.rank, card=story.naming.card(catch.card))
        if viewer.looker == turn and not isinstance(viewer.upcoming, HandedOver | Denied | BookLaid):
            return story.prompt(Prompt.TURN_CUT if viewer.is_turn_cut_short else Prompt.TURN_OVER)
    match viewer.awaited:
        case Due.PHONE_ANSWER if ask := viewer.question:
            return story.prompt(Prompt.PHONE_ANSWER, ask.rank, ask.target)
        case Due.PHONE_MATCH if isinstance(book := viewer.upcoming, BookLaid):
            return story.prompt(Prompt.PHONE_MATCH, seat=book.seat)
        case Due.PHONE_FISH:
            return story.prompt(Prompt.PHONE_FISH, seat=turn)
        case Due.PHONE_ASK:
            return story.prompt(
                Prompt.PHONE_ASK if turn in viewer.phones_here else Prompt.PHONE_AWAY, seat=turn
            )
    return None
