"""What a screen may ask for: somewhere to go, or a move in the match. A flow carries it out."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gofish._family.standings import Standing
    from gofish._rules.kinds import GameKind
    from gofish._rules.seats import Seat
    from gofish._rules.summary import Removal, Summary
    from gofish._rules.view import Ask


class Go(Enum):
    BACK = auto()
    TITLE = auto()
    QUIT = auto()
    AGREE = auto()  # the answer to a question
    # To a table.
    NEW_GAME = auto()
    LITTLE_ONES = auto()
    LITTLE_GUEST = auto()
    # From the match being played.
    DEAL_AGAIN = auto()
    GIVE_UP = auto()
    RESULTS = auto()
    PHONES = auto()
    STAND_IN = auto()  # for a bot that has stopped
    # From the finished game on show.
    REVIEW = auto()
    PLAY_AGAIN = auto()
    SAME_DEAL = auto()
    HOME = auto()
    ASK_NAME = auto()
    # Menus.
    PAUSE = auto()
    UNLOCK = auto()  # the rest of the pause menu, in Little ones
    LOG = auto()
    SETTINGS = auto()
    HOW_TO_PLAY = auto()
    ADD_SHORTCUT = auto()
    # People and the record.
    SET_UP = auto()
    PEOPLE = auto()
    RECORD = auto()
    PAST_GAMES = auto()
    REMOVED = auto()
    CLEAR_RECORD = auto()


MENUS = (Go.PAUSE, Go.UNLOCK, Go.LOG, Go.SETTINGS, Go.HOW_TO_PLAY, Go.ADD_SHORTCUT)
FAMILY = (Go.SET_UP, Go.PEOPLE, Go.RECORD, Go.PAST_GAMES, Go.REMOVED, Go.CLEAR_RECORD)


class OpenGame(NamedTuple):
    """To go on with it, or if it is finished to review it."""

    game: Summary


class PlayLittleOnes(NamedTuple):
    person: str  # an id, or empty for a child new to the family


class Challenge(NamedTuple):
    """The finished game's table again, with this character in place of its strongest computer."""

    character: Seat


class TryAgain(NamedTuple):
    asks: int  # of the finished game on show, that stand


class ShowAquarium(NamedTuple):
    person: str  # an id, or empty for whoever played last


class EditPerson(NamedTuple):
    person: str  # an id, or empty for somebody new


class RemovePerson(NamedTuple):
    person: str


class RestorePerson(NamedTuple):
    person: str


class ChooseWhomToJoin(NamedTuple):
    person: str


class JoinPeople(NamedTuple):
    person: str
    into: str


class ShowStanding(NamedTuple):
    standing: Standing
    kind: GameKind | None


class RemoveGame(NamedTuple):
    game: Summary


class RestoreGames(NamedTuple):
    removal: Removal


class MoveSeat(NamedTuple):
    seat: int
    to_a_phone: bool


class FreeSeat(NamedTuple):
    seat: int


class UseAddress(NamedTuple):
    host: str


class SendAsk(NamedTuple):
    seat: int
    ask: Ask
    at: int  # how many events the asker had been shown


class LetComputerThink(NamedTuple):
    seat: int


class NoteHint(NamedTuple):
    seat: int


MatchRequest = SendAsk | LetComputerThink | NoteHint
FamilyRequest = (
    EditPerson
    | RemovePerson
    | RestorePerson
    | ChooseWhomToJoin
    | JoinPeople
    | ShowStanding
    | ShowAquarium
    | RemoveGame
    | RestoreGames
)
Request = (
    Go
    | OpenGame
    | Challenge
    | TryAgain
    | PlayLittleOnes
    | MoveSeat
    | FreeSeat
    | UseAddress
    | FamilyRequest
    | MatchRequest
)
