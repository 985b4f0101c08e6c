"""What the window and the phones can tell the controller. `permissions.py` says who may send each, and when.

In a game, a person and their phone go by their number in `Lineup.everybody`.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from gofish._controller.help import Aid
from gofish._family.people import Person
from gofish._family.settings import Settings, Speed
from gofish._rules.cards import Card, Rank
from gofish._rules.deck import Deck
from gofish._rules.kinds import GameKind
from gofish._rules.seats import Seat
from gofish._rules.summary import Removal, Summary
from gofish._rules.view import Ask

NEWCOMER = -1  # the number of a phone that has no seat


class Phase(Enum):
    CHOOSING = auto()
    GATHERING = auto()  # choosing, with the phones invited to join and to choose
    JOINING = auto()  # a game is dealt, and some of its phones are not here yet
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


# The table's commands: who sits down, and what happens in their game.


class Do(Enum):
    CHOOSE_PLAYERS = auto()  # starting from the players of the last game
    GATHER = auto()
    DEAL = auto()
    PLAY_WITHOUT = auto()  # deal, or play again, without the people whose phones are away
    END = auto()  # the game, which somebody has left, and gather for another
    DEAL_AGAIN = auto()  # in place of the game in progress, under the rules now set
    PLAY_AGAIN = auto()  # or, in a series, play the next game
    PAUSE = auto()
    RESUME = auto()  # or start without waiting for the phones
    HURRY = auto()  # to the end of this ask, or to the next thing that a person must do
    TOUCH = auto()  # somebody at the computer has touched something, so the idle timer restarts
    USE_STAND_IN = auto()  # a built-in opponent takes over from a bot that has failed
    FINISH = auto()  # skip to the results, once no person has anything left to do
    GIVE_UP = auto()
    LEAVE = auto()
    SKIP_TIPS = auto()
    FORGET_TIPS = auto()


class Sit(NamedTuple):
    seat: Seat


class Join(NamedTuple):
    """Somebody comes with a phone. They sit down, or else wait for the next game. A new person is added."""

    person: Person


class StandUp(NamedTuple):
    seat: int


class Goodnight(NamedTuple):
    person: int


class StandIn(NamedTuple):
    """A computer finishes the hand of somebody who is away."""

    person: int


class Rename(NamedTuple):
    person: int
    name: str


class MoveSeat(NamedTuple):
    person: int
    to_a_phone: bool


class ChooseGame(NamedTuple):
    kind: GameKind
    best_of: int | None = None  # None keeps the length that was chosen


class ChooseDeck(NamedTuple):
    key: str


class DealSome(NamedTuple):
    """One game with only these sets of a deck."""

    deck: Deck


class PlayTogether(NamedTuple):
    is_on: bool


class UsePhones(NamedTuple):
    is_on: bool


class Continue(NamedTuple):
    game: Summary


class PlayLittleOnes(NamedTuple):
    child: Seat | None  # None for a child who is new to the family


class Sail(NamedTuple):
    """Play for a star of the voyage."""

    star: str
    crew: tuple[Seat, ...]


# In a move, `at` is how many events the sender had been shown, so a late or doubled move is refused.
class MakeAsk(NamedTuple):
    ask: Ask
    at: int
    card: Card | None = None  # that was held out, whose side is then the one to be asked for


class TakeHint(NamedTuple):
    at: int


class GiveAnswer(NamedTuple):
    rank: Rank | None  # the cards that are held out, or None for "Go fish!"
    at: int


class MatchCard(NamedTuple):
    """One of the cards that make a pair or a book."""

    card: Card
    at: int


class TakeCard(NamedTuple):
    place: int  # which card was touched in the picture of the pond; the top of the stock is drawn anyway
    at: int


class HearAgain(NamedTuple):
    at: int


class GoOn(NamedTuple):
    """Lift the cover."""

    at: int


class PhonesHere(NamedTuple):
    people: frozenset[int]
    are_settled: bool = True  # false just after a phone takes a seat, while a wrong tap can be undone
    unnamed: int = 0  # how many more phones are here, whose holders have yet to say who they are


class Talking(NamedTuple):
    """Whether the window's voice is speaking. Nothing else in the window can hold the game up."""

    is_so: bool


class SetPace(NamedTuple):
    speed: Speed
    person: int | None = None  # None for the whole table


class SetAid(NamedTuple):
    person: int
    aid: Aid
    is_on: bool


Move = MakeAsk | TakeHint | GiveAnswer | MatchCard | TakeCard | HearAgain | GoOn
TableCommand = (
    Do
    | Sit
    | Join
    | StandUp
    | Goodnight
    | StandIn
    | Rename
    | MoveSeat
    | ChooseGame
    | ChooseDeck
    | DealSome
    | PlayTogether
    | UsePhones
    | Continue
    | PlayLittleOnes
    | Sail
    | Move
    | PhonesHere
    | Talking
    | SetPace
    | SetAid
)


# The household's commands: the settings, people, decks and past games, and what this computer can do.


class Tidy(Enum):
    CLEAR_THE_RECORD = auto()
    EMPTY_THE_BIN = auto()


class ChangeSettings(NamedTuple):
    settings: Settings


class AddPerson(NamedTuple):
    person: Person


class ChangePerson(NamedTuple):
    """Only the fields that differ are changed, so another window's changes to the rest stay."""

    before: Person
    after: Person


class RemovePerson(NamedTuple):
    who: str
    joined_to: str = ""  # the id of whoever takes over their games


class SaveDeck(NamedTuple):
    """Only what differs is changed, so another window's changes to the rest stay."""

    after: Deck
    before: Deck
    files: Mapping[str, bytes] = {}  # the photos and recordings that are new, by name


class AllowOnPhones(NamedTuple):
    """A deck's photos and recordings."""

    deck: Deck
    is_allowed: bool


class RemoveDeck(NamedTuple):
    deck: Deck


class RemoveGame(NamedTuple):
    game: Summary


class Restore(NamedTuple):
    what: Person | Deck | Removal


class HearWords(NamedTuple):
    """Which of this game's words the voice can say."""

    sides: frozenset[tuple[str, int]]  # each by its set's id and its place


HouseholdCommand = (
    Tidy
    | ChangeSettings
    | AddPerson
    | ChangePerson
    | RemovePerson
    | SaveDeck
    | AllowOnPhones
    | RemoveDeck
    | RemoveGame
    | Restore
    | HearWords
)
Command = TableCommand | HouseholdCommand
