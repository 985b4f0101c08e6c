"""What a screen may ask for: somewhere to go, or a move in the match. The navigator carries it out."""

from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.asks import Ask
from gofish._rules.summary import Summary


class Go(Enum):
    BACK = auto()
    TITLE = auto()
    QUIT = auto()
    SET_UP = auto()
    SETTINGS = auto()
    HOW_TO_PLAY = auto()
    RECORD = auto()
    ADD_SHORTCUT = auto()
    CLEAR_RECORD = auto()
    # To a table.
    CONTINUE = auto()
    NEW_GAME = auto()
    LITTLE_ONES = auto()
    # From the match being played.
    PAUSE = auto()
    LOG = auto()
    DEAL_AGAIN = auto()
    GIVE_UP = auto()
    RESULTS = auto()
    # From the finished game on show.
    REVIEW = auto()
    PLAY_AGAIN = auto()
    SAME_DEAL = auto()
    # The answer to a question.
    AGREE = auto()


class PastGames(NamedTuple):
    summaries: list[Summary]


class OpenPastGame(NamedTuple):
    summary: Summary


class SendAsk(NamedTuple):
    seat: int
    ask: Ask
    at: int  # how many events the asker had been shown


class LetComputerThink(NamedTuple):
    seat: int


class SetHelper(NamedTuple):
    seat: int
    is_on: bool


MatchRequest = SendAsk | LetComputerThink | SetHelper
Request = Go | PastGames | OpenPastGame | MatchRequest
