"""No frame shows a card that the person looking may not see."""

import gc
import re
from contextlib import closing
from dataclasses import replace
from types import FunctionType, ModuleType

import pygame
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gofish import Ask, BookLaid, Card, Fished, Game, GameOver, Rank, Rules
from gofish._controller import match
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._rules.saved_game import SavedGame
from gofish._storage.folder import Folder
from gofish._storage.stores import Stores
from gofish._text.ranks import BY_RANK
from gofish._ui.drawing.canvas import Text
from gofish._ui.table.poses import hidden_hand_poses
from tests.packs import any_seed, saved_game, stacked_deck
from tests.ui.conftest import Listener
from tests.ui.tour import tour

SHORT = Rules(ranks=7, hand_size=3, refill_hand=True)


class Watcher:
    """Judges each frame from the game's own unfiltered events, and from who last lifted the cover."""

    def __init__(self, game):
        self.game, self.viewer, self.match = game, game.viewer, game.app.controller.match
        self.allowed = self.viewer.lineup.sole_person
        self.faces = 0
        game.after_frame = self.check

    def check(self):
        viewer = self.viewer
        if viewer.place and isinstance(viewer.room.history[-1], GameOver):
            return
        if viewer.looker is None and not self.game.state.says_look_away:
            self.allowed = None
        cards, ranks = set(), set()
        for event in self.match._game._events[: viewer.place]:
            seen = [*getattr(event, "cards", ()), getattr(event, "card", None)]
            is_own = self.allowed in (event.seat, getattr(event, "asker", -1))
            if (
                is_own
                or (isinstance(event, Fished) and event.shown)
                or (isinstance(event, BookLaid) and len(seen) > 4)
            ):
                cards.update(filter(None, seen))
            if not getattr(event, "secret", False):
                ranks.add(getattr(event, "rank", None))
        ranks |= {card.rank for card in cards}
        hidden_names = [BY_RANK.card(card) for card in self.match.saved.pack if card not in cards]
        for item in self.game.app.window.items:
            if isinstance(item.shows, Card):
                self.faces += 1
                assert item.shows in cards, f"{item.shows} is on show"
            elif isinstance(item.shows, Rank):
                assert item.shows in ranks, f"{item.shows} is on show"
            elif isinstance(item.shows, Text) and " of " in item.shows.words:
                assert not any(name in item.shows.words for name in hidden_names), "its name is on show"


def watch_a_game(start, players, rules, seed=3):
    game = start(style=Style(Speed.FAST, voice=False))
    saved = saved_game(*players, rules=rules, seed=seed)
    game.deal(saved)
    game.frame_time = 0.035
    watcher = Watcher(game)
    while due := game.until_needed():
        if due is Due.COVER:
            game.pause()
            watcher.allowed = game.table.viewer.next_looker
            game.key("return")
        else:
            game.act(due)
    return watcher


@pytest.mark.long
@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (("human", "hard", "easy"), SHORT),
        (("human", "hard", "human"), SHORT),
        (("human", "human"), Rules(ranks=6, book_size=2, hand_size=3)),
        (("human", "human", "easy"), Rules(ranks=7, book_size=2, deal_all=True)),
    ],
)
def test_no_frame_draws_a_face_that_the_person_looking_may_not_see(start, players, rules):
    assert watch_a_game(start, players, rules).faces > 100


def test_the_watcher_catches_a_table_that_leaks(start, monkeypatch):
    monkeypatch.setattr(match, "events_since", lambda game, seat, start: game._events[start:])
    with pytest.raises(AssertionError, match="is on show"):
        watch_a_game(start, ("human", "hard", "easy"), SHORT)


def faces(game):
    return {item.shows for item in game.app.window.items if isinstance(item.shows, Card)}


@pytest.fixture
def two_people(start):
    deck = stacked_deck("2 3 4 5 6 7 8", "9 9 10 10 J J Q", stock="K")
    game = start(saved_game("human", "human", deck=deck), style=Style(voice=False))
    assert (game.until_needed(), faces(game)) == (Due.COVER, set())
    game.until_asking()
    return game


def test_the_asker_sees_the_catch_then_the_cover_recaps(two_people):
    game = two_people
    game.drag(game.card("2"), game.seat(1))
    game.act(game.until_needed())
    game.until(lambda: "You fished the king of clubs" in game.texts)
    assert (game.until_needed(), faces(game)) == (Due.COVER, set())
    assert "Pass to Pike" in game.texts and [ask.brief.rank for ask in game.state.recap.asks] == ["2"]
    assert not any("king" in text.split() for text in game.texts)


def test_a_steady_beat_on_enter_does_not_soon_lift_the_cover(two_people):
    game = two_people
    game.key("2")
    while game.table.waiting is not Due.COVER or game.viewer.waited < 5:
        game.key("return")
        game.wait(0.55)
        assert game.viewer.looker != 1
    for _ in range(8):
        game.key("return")
        game.wait(0.55)
        if game.viewer.looker == 1:
            break
    assert game.viewer.looker == 1


def test_a_screen_reader_speaks_no_card_in_a_shared_game_unless_asked(start):
    deck = stacked_deck("2 3 4 5 6 7 8", "9 9 10 10 J J Q", stock="K")
    game, listener = start(saved_game("human", "human", deck=deck), style=Style(voice=False)), Listener()
    game.app.services.reader._service = listener
    game.act(game.until_asking())
    game.act(game.until_needed())
    game.until(lambda: "You fished the king of clubs" in game.texts)
    assert not re.search(r"\bking|Your hand:", " ".join(listener.heard))
    game.key("y")
    assert listener.heard[-1].endswith("a king. You fished the king of clubs.")


def test_after_a_resume_the_recap_starts_at_that_persons_last_turn(start):
    saved = saved_game("human", "human", deck=stacked_deck("2 3 4 5 6 7 8", "9 9 10 10 J J Q", stock="K K"))
    game = start(replace(saved, asks=(Ask(1, Rank("2")), Ask(0, Rank("9")))))
    assert [ask.brief for ask in game.state.recap.asks] == [(1, 0, "9", 0, False, False)]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_hurrying_stops_at_the_cover(two_people, by_mouse):
    game, button = two_people, two_people.table.layout.prompt_and_button[1].centre

    def hammer():
        for _ in range(40):
            game.click(button) if by_mouse else game.key("return")

    game.drag(game.card("2"), game.seat(1))
    game.act(game.until_needed())
    hammer()
    assert game.table.waiting is Due.COVER


def test_input_queued_before_the_cover_is_dropped(two_people):
    game = two_people
    game.drag(game.card("2"), game.seat(1))
    game.act(game.until_needed())
    game.until_needed()
    game.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" ", scancode=0)
    game.step(3)
    assert game.table.waiting is Due.COVER


def test_a_menu_turns_the_hand_face_down(two_people):
    assert len(faces(two_people)) == 7
    two_people.key("escape")
    assert faces(two_people) == set()


@settings(max_examples=12)
@given(any_seed, st.sampled_from([3, 7, 10]), st.booleans())
@pytest.mark.long
def test_two_hidden_hands_of_one_size_give_the_same_frame(start, seed, size, lifts):
    rules, frames, hands = Rules(hand_size=size), set(), set()
    for other in range(3):
        saved = saved_game("human", "human", rules=rules, seed=seed + other)
        assume(not any(saved.dealt().view(None).scores))
        game = start(saved, style=Style(voice=False))
        game.until_asking()
        hands.add(game.state.piles.ranks)
        game.key(*["left"] * lifts)
        game.click(game.widget("Menu").box.centre)
        game.app.services.sea.time = 0
        game.until_still()
        game.app.draw()
        frames.add(pygame.image.tobytes(game.app.window.surface, "RGB"))
    assert (len(hands), len(frames)) == (3, 1)


def test_a_hand_that_is_being_put_away_is_evenly_spaced_once_it_is_face_down(two_people):
    game = two_people
    game.drag(game.card("2"), game.seat(1))
    game.act(game.until_needed())
    game.until(lambda: game.state.piles.is_face_down)
    piles = game.state.piles
    assert tuple(sprite.goal for sprite in piles.hand) == hidden_hand_poses(piles.layout.hand, 8)


@pytest.mark.parametrize(
    "leaving", [["Save and leave"], ["Give up", "Give it up"], ["Save and leave", "New game"]]
)
def test_a_deal_that_is_being_played_cannot_be_reviewed(start, leaving):
    whole = saved_game("human", "hard", asks=None)
    game = start(whole)
    game.stores.games.finish(whole)
    game.choose("Review")
    game.see_the_whole_game()
    game.choose("Play this deal again")
    game.act(game.until_needed())
    game.choose("Menu", *leaving)
    if game.is_at_table:
        game.choose("Menu", "Save and leave")
    game.choose("Record")
    game.until_still()
    game.choose("Past games", "Review")
    assert "This deal is being played" in game.texts and faces(game) == set()
    game.open(whole)
    game.choose("Review")
    assert "This deal is being played" in game.texts and faces(game) == set()


def test_a_deal_being_played_in_another_copy_cannot_be_reviewed(start, home):
    whole = saved_game("human", "hard", asks=None)
    game = start(whole)
    with closing(Stores(home)) as other:
        other.games.begin(replace(whole, asks=()))
        game.choose("Review")
    assert "This deal is being played" in game.texts


def reachable(thing):
    """Everything that it refers to, by any attribute, closure or bound method, short of modules' globals."""
    found, waiting = {}, [thing]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not isinstance(item, type | ModuleType):
            found[id(item)] = item
            if isinstance(item, FunctionType):
                waiting += [cell.cell_contents for cell in item.__closure__ or ()]
            else:
                waiting += gc.get_referents(item)
    return found.values()


@pytest.mark.long
def test_no_screen_can_reach_a_store_or_the_pack_of_a_live_game(start):
    def live(things):
        return [
            t for t in things if isinstance(t, Folder) or (isinstance(t, Game | SavedGame) and not t.winners)
        ]

    game = start()
    for screen in tour(game):
        assert live(reachable(game.app.navigator.screens)) == [], screen
    assert live(reachable(game.app.navigator))


@pytest.mark.parametrize("frame_time", [1 / 60, 0.1])
def test_a_hidden_hand_leaves_evenly_spaced_however_slow_the_frames(two_people, frame_time):
    game = two_people
    game.drag(game.card("2"), game.seat(1))
    game.act(game.until_needed())
    game.until(lambda: len(game.state.piles.hand) == 8)
    game.frame_time, hand = frame_time, list(game.state.piles.hand)
    game.until(lambda: game.viewer.looker is None)
    assert tuple(sprite._start for sprite in hand) == hidden_hand_poses(game.table.layout.hand, 8)


@pytest.mark.parametrize("speed", list(Speed))
def test_the_room_is_always_told_to_look_away_before_a_hand_comes_up(start, speed):
    deck = stacked_deck("2 3 4 5 6 7 8", "9 9 10 10 J J Q", stock="K")
    game, warned = start(saved_game("human", "human", deck=deck), style=Style(speed, voice=False)), []
    game.until_asking()
    game.drag(game.card("2"), game.seat(1))
    game.after_frame = lambda: warned.append((game.app.now, game.texts))
    while (due := game.until_needed()) is not Due.COVER:
        game.act(due)
    game.act(due)
    while game.viewer.looker is None:
        game.key("space")  # hurrying does not shorten it
    says = [
        when for when, texts in warned if any("look away" in text or "No peeking" in text for text in texts)
    ]
    assert game.app.now - says[0] > 1.3 and not any(
        "Everybody, look!" in texts for when, texts in warned if when > says[0]
    )
