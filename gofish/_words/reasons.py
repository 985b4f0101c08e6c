"""Why an ask was chosen. A reason holds facts; it is put into words once the seats have names."""

from dataclasses import dataclass
from enum import Enum

from gofish._rules.asks import Ask
from gofish._words.ranks import NAMES


class Why(Enum):
    GUESS = "Asking {target} for {ranks} is just a guess."
    JUST_ASKED = "{target} has just asked for {ranks} and still has {them}."
    ASKED = "{target} asked for {ranks} {ago} asks ago and still has {them}."
    ONLY_HOLDER = "The pond is empty, and only {target} can have any more {ranks}."
    LIKELIEST = "Asking {target} for {ranks} has the best chance of a hit, {chance}."
    HOLDS_BACK = "Asking {target} for {ranks} keeps a sure ask back for later."
    NO_SECRET = "Everybody knows this hand has {ranks}, so asking {target} for more gives nothing away."
    ONE_SHORT = "One more {rank} makes a book, and the chance that {target} has it is {chance}."
    LONG_GAME = "Asking {target} for {ranks} is not the likeliest hit, but looks best in the long run."


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    ask: Ask
    chance: float
    ago: int = 0
    just_one: bool = False

    def told(self, target: str) -> str:
        name = NAMES[self.ask.rank]
        text = self.why.value.format(
            target=target,
            rank=name.one,
            ranks=name.many,
            ago=self.ago,
            them="one" if self.just_one else "them",
            chance=chance_words(self.chance),
        )
        return str(text)


def chance_words(chance: float) -> str:
    if chance in (0, 1):
        return "certain" if chance else "nil"
    return f"about {min(95, max(5, round(chance * 20) * 5))}%" if chance >= 0.025 else "under 5%"
