"""The games and the rules in force, in words."""

from enum import Enum, auto
from typing import NamedTuple

from gofish._base.language import Plural, _
from gofish._rules.lineup import Lineup, wins_needed
from gofish._rules.options import OPTIONS, USUAL_RULES, Rules, changed_rules, full_hand, has_stock

_HOUSE_RULES = Plural("{count} house rule", "{count} house rules")
SERIES_WINS = Plural("{count} win", "{count} wins")
_FIRST_TO = Plural("The first to {count} win takes the match.", "The first to {count} wins takes the match.")
_EVERYONE_GETS = Plural("Everyone gets {count} card.", "Everyone gets {count} cards.")


class Topic(Enum):
    ASK = auto()
    HIT = auto()
    MISS = auto()
    BOOK = auto()


class Passage(NamedTuple):
    heading: str
    sentences: list[str]


def series_name(best_of: int) -> str:
    return _("Best of {games}").format(games=best_of) if best_of > 1 else _("One game")


def first_to(best_of: int) -> str:
    return _FIRST_TO.of(wins_needed(best_of))


def house_rules(rules: Rules, players: int, usual: Rules = USUAL_RULES) -> list[str]:
    """A sentence for each rule that differs from the usual one, and makes a difference at this table."""
    changed = (name for name in changed_rules(rules) if getattr(rules, name) != getattr(usual, name))
    return list(filter(None, (OPTIONS[name].sentence(rules, players) for name in changed)))


def rules_label(lineup: Lineup, between: str = " · ") -> str:
    """The game's name, and in a few words how it differs from the usual."""
    rules, parts = lineup.rules, [_(lineup.kind.name)]
    if lineup.deck.teaches:
        parts.append(lineup.deck.name)
    if not lineup.kind.own_rules:
        if rules.ranks < min(USUAL_RULES.ranks, lineup.deck.most_ranks):
            parts.append(OPTIONS["ranks"].name_of(rules.ranks))
        if rules.strict_books and rules.book_size == 4:
            parts.append(_("Strict books"))
        # Neither a game's length nor the smaller hands that come with it is a house rule.
        usual = lineup.rules_under(Rules(ranks=rules.ranks, short_turns=rules.short_turns))
        if changes := len(house_rules(rules, len(lineup.seats), usual)):
            parts.append(_HOUSE_RULES.of(changes))
    if lineup.best_of > 1:
        parts.append(series_name(lineup.best_of))
    if lineup.star:
        parts.append(_("For a star"))
    return between.join([*parts, _("Practice")] if lineup.practice else parts)


def how_to_play(rules: Rules, players: int, *, by_one_tap: bool = False) -> dict[Topic, Passage]:
    """What is said beside each picture on the How to play page."""
    pond = has_stock(rules, players)
    deal = _EVERYONE_GETS.of(full_hand(rules, players)) if pond else _("All the cards are dealt.")
    if by_one_tap:
        ask = _("Tap a card to ask for one like it.")
    else:
        ask = _("On your turn, drag a card to another player to ask for more of that rank.")
    if rules.book_size == 2:
        hit = _("If they have one, they hand it over, and you go again.")
    else:
        hit = _("If they have any, they hand them all over, and you go again.")
    return {
        Topic.ASK: Passage(_("Ask"), [deal, ask]),
        Topic.HIT: Passage(_("A match"), [hit]),
        Topic.MISS: Passage(_("Go fish!"), _miss(rules, pond)),
        Topic.BOOK: _books(rules, pond),
    }


def small_print(rules: Rules, players: int, *, with_house_rules: bool = True) -> list[str]:
    """The house rules, and what an empty hand does unless one of them has said."""
    sentences = house_rules(rules, players) if with_house_rules else []
    if rules.stop_at_empty_hand:
        return sentences
    if not has_stock(rules, players):
        return [*sentences, _("Whoever has no cards left is out.")]
    if rules.refill_hand:
        return sentences
    return [*sentences, _("An empty hand draws a card, or is out if the pond is empty.")]


def _miss(rules: Rules, pond: bool) -> list[str]:
    passes = (
        _('The turn passes to whoever said "Go fish!"') if rules.turn_to_asked else _("The turn passes on.")
    )
    if not pond:
        return [_("There is no pond to fish from."), passes]
    if rules.strict_books and rules.book_size == 4:
        lucky = _("Strict books: fishing the rank you asked for earns another go only if it makes a book.")
    else:
        lucky = _("Fish the rank you asked for, and you go again.")
    return [_("Take any card from the pond."), passes, lucky]


def _books(rules: Rules, pond: bool) -> Passage:
    stops = rules.stop_at_empty_hand
    if rules.book_size == 2:
        heading, made = _("Pairs"), _("Two of a rank make a pair.")
        end = (
            _("When any hand is empty, most pairs wins.")
            if stops
            else _("When all are down, most pairs wins.")
        )
    else:
        heading, made = _("Books"), _("Four of a rank make a book.")
        end = (
            _("When any hand is empty, most books wins.")
            if stops
            else _("When all are down, most books wins.")
        )
    again = [_("Making one earns another go.")] if pond and rules.book_keeps_turn else []
    return Passage(heading, [made, *again, end])
