"""The settings behind every variant."""

from dataclasses import dataclass, fields

from gofish._language import N_, _, quoted

SEAT_COUNTS = range(2, 6)
HAND_SIZES = range(3, 11)
PACK_RANKS = range(6, 14)


def is_whole(value: object) -> bool:
    """True for a real int. A bool is an int to Python, but never a seat or a count."""
    return isinstance(value, int) and not isinstance(value, bool)


class BadRule(ValueError):
    """A rule was given a value that it cannot have."""

    def __init__(self, rule: str, value: object, fault: str) -> None:
        super().__init__(rule, value, fault)
        self.rule, self._value, self._fault = rule, value, fault

    def __str__(self) -> str:
        return self.naming_it(self.rule)

    def naming_it(self, name: str) -> str:
        """The message, with another name for the rule, such as its flag."""
        return _(self._fault).format(name=name, value=quoted(self._value))


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules of one game. The defaults are Classic; docs/rules.md explains each field."""

    book_size: int = 4
    deal_all: bool = False
    strict_books: bool = False
    hand_size: int | None = None
    book_keeps_turn: bool = True
    refill_hand: bool = False
    ranks: int = 13
    turn_to_asked: bool = False
    stop_at_empty_hand: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name == "book_size":
                good, fault = is_whole(value) and value in (2, 4), N_("{name} must be 2 or 4, not {value}")
            elif field.name == "hand_size":
                good = value is None or (is_whole(value) and value in HAND_SIZES)
                fault = N_("{name} must be 3 to 10, or unset, not {value}")
            elif field.name == "ranks":
                good, fault = (
                    is_whole(value) and value in PACK_RANKS,
                    N_("{name} must be 6 to 13, not {value}"),
                )
            else:
                good, fault = isinstance(value, bool), N_("{name} must be true or false, not {value}")
            if not good:
                raise BadRule(field.name, value, fault)


RULE_NAMES = tuple(field.name for field in fields(Rules))


def full_hand(rules: Rules, players: int) -> int:
    """How many cards a dealt or refilled hand has."""
    return rules.hand_size or (7 if players <= 3 else 5)


def cards_dealt(rules: Rules, players: int) -> int:
    whole_pack = rules.ranks * 4
    return whole_pack if rules.deal_all else min(whole_pack, full_hand(rules, players) * players)


def books_left(rules: Rules, scores: tuple[int, ...]) -> int:
    return rules.ranks * 4 // rules.book_size - sum(scores)


def has_stock(rules: Rules, players: int) -> bool:
    """Whether the deal leaves any cards to draw."""
    return cards_dealt(rules, players) < rules.ranks * 4
