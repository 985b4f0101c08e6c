"""What the window and the phones can tell the controller, and what they may see of it.

In a game, a person and their phone go by their number in `Lineup.everybody`.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gofish._controller.help import Aid, Help
from gofish._family.people import Household, Person
from gofish._family.settings import Settings, Speed
from gofish._rules.cards import Rank
from gofish._rules.deck import Deck
from gofish._rules.kinds import GameKind
from gofish._rules.seats import Seat
from gofish._rules.summary import Outcome, Summary
from gofish._rules.view import Ask, View
from gofish._text.voice import Tip

if TYPE_CHECKING:
    from gofish._controller.viewer import Viewer
    from gofish._family.aquarium import Rewards

NEWCOMER = -1  # the number of a phone that has no seat


class Phase(Enum):
    CHOOSING = auto()
    GATHERING = auto()  # choosing, with the phones invited to join and to choose
    JOINING = auto()  # a game is dealt, and some of its phones are not here yet
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class Do(Enum):
    CHOOSE_PLAYERS = auto()  # beginning with the last table
    GATHER = auto()
    DEAL = auto()
    DEAL_AGAIN = auto()  # in place of the game in progress, under the rules now set
    PLAY_AGAIN = auto()  # or the series' next game
    PAUSE = auto()
    RESUME = auto()  # or start without waiting for the phones
    THINK = auto()  # one step for the computer that is due
    USE_STAND_IN = auto()  # for a bot that has stopped
    FINISH = auto()  # go to the results, once no person has anything left to do
    GIVE_UP = auto()
    LEAVE = auto()
    FORGET_TIPS = auto()


class Sit(NamedTuple):
    seat: Seat


class Join(NamedTuple):
    """Somebody sits down with a phone. If they are new, they are added to the family."""

    person: Person


class StandUp(NamedTuple):
    seat: int


class MoveSeat(NamedTuple):
    person: int
    to_a_phone: bool


class ChooseGame(NamedTuple):
    kind: GameKind
    best_of: int = 0  # 0 leaves it to the kind of game


class ChooseDeck(NamedTuple):
    key: str


class SaveDeck(NamedTuple):
    deck: Deck


class PlayTogether(NamedTuple):
    is_on: bool


class Continue(NamedTuple):
    game: Summary


class PlayLittleOnes(NamedTuple):
    child: Seat | None  # None for a child who is new to the family


class Challenge(NamedTuple):
    """The finished game's table again, with this character in place of its strongest computer."""

    character: Seat


# In these six, `at` is how many events the sender had been shown, so a late or doubled one is refused.
class MakeAsk(NamedTuple):
    ask: Ask
    at: int


class TakeHint(NamedTuple):
    at: int


class GiveAnswer(NamedTuple):
    rank: Rank | None  # the cards that are held out, or None for "Go fish!"
    at: int


class TakeCard(NamedTuple):
    place: int  # in the picture of the pond. The card is the top of the stock, whichever is touched
    at: int


class HearAgain(NamedTuple):
    at: int


class GoOn(NamedTuple):
    """Say Done, lift the cover, or give the true answer in front of all: whichever is awaited."""

    at: int


class PhonesHere(NamedTuple):
    people: frozenset[int]
    are_settled: bool = True  # none has only just been given a seat, which could have been by a slip


class UseScreenReader(NamedTuple):
    is_on: bool


class HearWords(NamedTuple):
    """Whether the voice can say this game's words."""

    is_so: bool


class SetPace(NamedTuple):
    speed: Speed
    person: int | None = None  # None for the whole table


class SetAid(NamedTuple):
    person: int
    aid: Aid
    is_on: bool


class MarkTips(NamedTuple):
    tips: Sequence[Tip]
    person: int | None = None  # None for everybody at the table


class ChangeSettings(NamedTuple):
    settings: Settings


class AddPerson(NamedTuple):
    person: Person


class ChangePerson(NamedTuple):
    """Only the fields that differ are changed, so another window's changes to the rest stay."""

    before: Person
    after: Person


Play = MakeAsk | TakeHint | GiveAnswer | TakeCard | HearAgain | GoOn
Command = (
    Do
    | Sit
    | Join
    | StandUp
    | MoveSeat
    | ChooseGame
    | ChooseDeck
    | SaveDeck
    | HearWords
    | Continue
    | PlayLittleOnes
    | Challenge
    | Play
    | PlayTogether
    | UseScreenReader
    | PhonesHere
    | SetPace
    | SetAid
    | MarkTips
    | ChangeSettings
    | AddPerson
    | ChangePerson
)


class Host(Protocol):
    """The controller as the phones see it: seats' views, and no game."""

    phase: Phase
    scene: int
    viewer: "Viewer | None"
    household: Household
    results: "tuple[Outcome, Rewards] | None"

    @property
    def is_busy(self) -> bool: ...

    @property
    def people(self) -> dict[int, Seat]: ...

    @property
    def help(self) -> Help: ...

    def may_send(self, command: Command, phone: int | None = None) -> bool: ...

    def view_of(self, phone: int) -> View: ...

    def send(self, command: Command, phone: int | None = None) -> bool: ...
