"""The rules that can vary. Each is declared once, here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import combinations
from typing import Any, NamedTuple

from gofish._base.language import N_, Plural, _, quoted
from gofish._rules.cards import CARDS

SEAT_COUNTS = range(2, 6)
SHORT_TURN = 2  # asks
FEWEST_RANKS, USUAL_FEWEST = 4, 6
_SMALLEST_HAND = 3
_ENOUGH_TO_REFILL = 44  # cards
# By book size, at two to five seats: the stock that gives everybody a turn in 999 games of 1,000.
_ENOUGH_STOCK = {4: (12, 12, 16, 16), 2: (14, 16, 20, 22)}
_RANKS = Plural("{count} rank", "{count} ranks")
# Translators: the length of a game.
_LENGTHS = {7: N_("Short"), 10: N_("In between"), 13: N_("Full")}
_SHORT_PACK = Plural("The pack is short: {count} rank.", "The pack is short: {count} ranks.")
_HAND_SIZE = Plural("Each hand starts with {count} card.", "Each hand starts with {count} cards.")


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


class Option(NamedTuple):
    """All that is said of one rule. Validation, the flags, the settings' rows and the sentences read it."""

    flag_help: str = ""  # a rule with none has no flag
    label: str = ""  # of its row in the settings. A rule with no row is set by the kind of game
    note: str = ""
    # What How to play says once the rule is changed. It gives "" where the change makes no difference.
    sentence: Callable[["Rules", int], str] = lambda rules, players: ""
    is_house_rule: bool = True  # otherwise its row is on the settings' first page
    values: Sequence[object] = (False, True)
    offered: Sequence[object] = ()  # in its row, if not all its values are
    fault: str = N_("{name} must be true or false, not {value}")
    name_of: Callable[[Any], str] = str  # for a value in its row, unless the rule is a switch

    @property
    def is_switch(self) -> bool:
        return isinstance(self.values[0], bool)


def _rule(default: Any, option: Option) -> Any:
    return field(default=default, metadata={"option": option})


def _hand_size_sentence(rules: "Rules", players: int) -> str:
    if rules.deal_all:
        return ""
    size = full_hand(rules, players)
    return _HAND_SIZE.of(size) if size * players <= pack_size(rules) else _("The whole pack is dealt.")


def _short_turns_sentence(rules: "Rules", players: int) -> str:
    if len(rules.short_turns) >= players:
        return _("A turn ends after two asks.")
    return _("A turn ends after two asks, except for a little one.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules of one game. The defaults are Classic; docs/rules.md explains each field."""

    book_size: int = _rule(
        4, Option("4, or 2 for pairs", values=(4, 2), fault=N_("{name} must be 2 or 4, not {value}"))
    )
    deal_all: bool = _rule(
        False,
        Option(
            "deal the whole pack",
            sentence=lambda rules, players: _("The whole pack is dealt.") if rules.book_size == 4 else "",
        ),
    )
    strict_books: bool = _rule(
        False,
        Option(
            "a lucky catch earns another go only if it makes a book",
            N_("Strict books"),
            N_("Fishing the card you asked for earns another go only if it makes a book."),
            is_house_rule=False,
        ),
    )
    hand_size: int | None = _rule(
        None,
        Option(
            "3 to 10 cards dealt to each seat",
            N_("Cards dealt"),
            N_("Usually seven each, or five with four or five players."),
            _hand_size_sentence,
            values=(None, *range(_SMALLEST_HAND, 11)),
            fault=N_("{name} must be 3 to 10, or unset, not {value}"),
            name_of=lambda size: CARDS.of(size) if size else _("Usual"),
        ),
    )
    ranks: int = _rule(
        13,
        Option(
            "6 to 13 ranks in the pack",
            N_("Game length"),
            N_("A shorter game uses fewer cards."),
            lambda rules, players: _SHORT_PACK.of(rules.ranks),
            is_house_rule=False,
            values=range(USUAL_FEWEST, 14),
            offered=tuple(_LENGTHS),
            fault=N_("{name} must be 6 to 13, not {value}"),
            name_of=lambda ranks: _(_LENGTHS[ranks]) if ranks in _LENGTHS else _RANKS.of(ranks),
        ),
    )
    book_keeps_turn: bool = _rule(
        True,
        Option(
            "a book made by fishing another rank earns another go (the default)",
            N_("Go again after any book"),
            N_("Even if you fished its last card by chance."),
            lambda rules, players: (
                _("Fishing some other rank always ends the turn.") if has_stock(rules, players) else ""
            ),
        ),
    )
    refill_hand: bool = _rule(
        False,
        Option(
            "an empty hand draws a whole new hand",
            N_("Refill an empty hand"),
            N_("An empty hand draws a whole new hand, not just one card."),
            lambda rules, players: (
                _("An empty hand draws a whole new hand.")
                if has_stock(rules, players) and not rules.stop_at_empty_hand
                else ""
            ),
        ),
    )
    turn_to_asked: bool = _rule(
        False,
        Option(
            'the turn passes to whoever said "Go fish!"',
            N_('Whoever says "Go fish!" goes next'),
            N_("Otherwise the turn passes to the left."),
            lambda rules, players: _('The turn passes to whoever said "Go fish!"'),
        ),
    )
    stop_at_empty_hand: bool = _rule(
        False,
        Option(
            "the game ends when any hand is empty",
            N_("Stop at an empty hand"),
            N_("The game ends as soon as anybody runs out of cards."),
            lambda rules, players: _("The game ends when any hand is empty."),
        ),
    )

    short_turns: tuple[int, ...] = _rule(
        (),
        Option(
            sentence=_short_turns_sentence,
            values=[seats for count in range(6) for seats in combinations(range(5), count)],
            fault=N_("{name} must be a list of seats in order, not {value}"),
        ),
    )
    copies: int = _rule(
        4,
        Option(
            sentence=lambda rules, players: _("The pack has just two cards of each set."),
            values=(4, 2),
            fault=N_("{name} must be 4, or 2 in a game of pairs, not {value}"),
        ),
    )

    def __post_init__(self) -> None:
        if isinstance(self.short_turns, list):
            object.__setattr__(self, "short_turns", tuple(self.short_turns))
        for name, option in OPTIONS.items():
            value = getattr(self, name)
            # Python counts True as 1 and 4.0 as 4, so the type is checked too.
            numbers = value if isinstance(value, tuple) else () if value is None else [value]
            is_of_its_type = isinstance(value, bool) if option.is_switch else all(map(is_whole, numbers))
            # With under six ranks the first to ask could take everything, unless turns are short.
            is_tiny = name == "ranks" and self.short_turns and value in range(FEWEST_RANKS, USUAL_FEWEST)
            if not (is_of_its_type and (value in option.values or is_tiny)):
                raise BadRule(name, value, option.fault)
        if self.copies < self.book_size:
            raise BadRule("copies", self.copies, OPTIONS["copies"].fault)


OPTIONS: dict[str, Option] = {rule.name: rule.metadata["option"] for rule in fields(Rules)}
FLAGGED = {name: option for name, option in OPTIONS.items() if option.flag_help}
USUAL_RULES = Rules()


def changed_rules(rules: Rules) -> dict[str, object]:
    """The rules that differ from the usual ones."""
    values = {name: getattr(rules, name) for name in OPTIONS}
    return {name: value for name, value in values.items() if value != getattr(USUAL_RULES, name)}


def pack_size(rules: Rules) -> int:
    return rules.ranks * rules.copies


def full_hand(rules: Rules, players: int) -> int:
    """How many cards a dealt or refilled hand has."""
    return rules.hand_size or (7 if players <= 3 else 5)


def cards_dealt(rules: Rules, players: int) -> int:
    whole_pack = pack_size(rules)
    return whole_pack if rules.deal_all else min(whole_pack, full_hand(rules, players) * players)


def books_left(rules: Rules, scores: tuple[int, ...]) -> int:
    return pack_size(rules) // rules.book_size - sum(scores)


def has_stock(rules: Rules, players: int) -> bool:
    """Whether the deal leaves any cards to draw."""
    return cards_dealt(rules, players) < pack_size(rules)


def with_a_turn_for_all(rules: Rules, players: int) -> Rules:
    """A small pack leaves little to fish for, and the first to ask could take everything.

    So hands shrink until the stock is large enough, and if three cards are still too many, turns are short.
    """
    # With two cards of a rank an ask hits less often, so turns are shorter and half the stock will do.
    enough = _ENOUGH_STOCK[rules.book_size][players - SEAT_COUNTS[0]] * rules.copies // 4
    size = (pack_size(rules) - enough) // players
    if rules.refill_hand and pack_size(rules) < _ENOUGH_TO_REFILL:
        # A new hand would let one turn run on through most of so small a pack.
        rules = replace(rules, refill_hand=False)
    if size >= full_hand(rules, players):
        return rules
    if size >= _SMALLEST_HAND:
        return replace(rules, hand_size=size)
    return replace(rules, hand_size=_SMALLEST_HAND, refill_hand=False, short_turns=tuple(range(players)))
