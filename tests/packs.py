"""Stacked packs, and random games, for every kind of test."""

import random
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from gofish import Ask, Card, Game, Rank, Rules, ai
from gofish._rules.cards import pack
from gofish._rules.game import shuffled
from gofish._rules.options import OPTIONS, USUAL_RULES
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import AVATARS, Seat, teamed
from gofish._storage.seats import PLAYERS

POSITIONS = Path(__file__).with_name("samples") / "positions"
PAIRS = Rules(book_size=2)
MINNOWS = Rules(book_size=2, deal_all=True)
NAMES = ("Zoë", "Pike", "Ana", "Finn", "Marlin")

# The usual value comes up more often than any other.
any_rules = st.builds(
    lambda **rules: Rules(**rules | {"copies": max(rules["copies"], rules["book_size"])}),
    **{
        name: st.just(getattr(USUAL_RULES, name)) | st.sampled_from(option.values)
        for name, option in OPTIONS.items()
    },
)
any_seats = st.integers(2, 5)
any_seed = st.integers(0, 10**6)


def stacked_deck(*hands, stock="", ranks=13):
    """A pack that deals these hands (ranks, such as "7 7 K") and has `stock` on top of what is left."""
    left = list(pack(ranks))

    def take(rank):
        return left.pop(next(n for n, card in enumerate(left) if card.rank == rank))

    hands = [hand.split() for hand in hands]
    order = [hand[n] for n in range(len(hands[0])) for hand in hands if n < len(hand)]
    return (*[take(rank) for rank in order + stock.split()], *left)


def stacked(*hands, stock="", **rules):
    rules = Rules(hand_size=min(10, len(hands[0].split())), **rules)
    return Game(len(hands), rules=rules, deck=stacked_deck(*hands, stock=stock, ranks=rules.ranks))


def ask(game, target, rank):
    game.play(Ask(target, Rank(rank)))


def hand(game, seat):
    return " ".join(card.rank for card in game.view(seat).hand)


def cards(codes):
    return tuple(map(Card.parse, codes.split()))


def random_game(players, rules, seed):
    """Yields the game after the deal and after each random ask."""
    rng = random.Random(seed)
    game = Game(players, rules=rules, deck=shuffled(rules, rng), dealer=rng.randrange(players))
    yield game
    while game.turn is not None:
        game.play(rng.choice(game.view(game.turn).legal_asks))
        yield game


def seats(*players):
    return tuple(Seat(NAMES[n], PLAYERS[player], AVATARS[n]) for n, player in enumerate(players))


def saved_game(*players, rules=None, seed=1, asks=0, deck=None):
    """A saved game after that many asks. `asks=None` plays it to the end."""
    rules, rng = rules or Rules(), random.Random(seed)
    started = f"2026-03-01T10:00:00.{seed:06}+00:00"
    saved = SavedGame(rules, seats(*players), len(players) - 1, deck or shuffled(rules, rng), started=started)
    game, made = saved.dealt(), []
    while game.turn is not None and len(made) != asks:
        made.append(ai.choose(game.view(game.turn), "medium", rng).ask)
        game.play(made[-1])
    return replace(saved, asks=tuple(made))


def missed_game(seed=0):
    """A finished game in which the person asked at random, and so missed sure hits."""
    saved, rng = saved_game("human", "medium", "medium", seed=seed), random.Random(seed)
    game, made = saved.dealt(), []
    while game.turn is not None:
        view = game.view(game.turn)
        made.append(ai.choose(view, "easy", rng).ask if game.turn else rng.choice(view.legal_asks))
        game.play(made[-1])
    return replace(saved, asks=tuple(made))


def team_game(*names, opponents=("easy",), **more):
    saved = saved_game("human", *opponents, **more)
    members = (
        Seat(name, None, avatar, little=name == "Baby")
        for name, avatar in zip(names, AVATARS[::-1], strict=False)
    )
    return replace(saved, seats=teamed((*members, *saved.seats[1:])))


def as_of_now(stored):
    """An older release's settings, as this one would write them."""
    now = {key: value for key, value in stored.items() if key not in ("shortcut_offered", "plain_cards")}
    decks = {"style": "plain" if stored["plain_cards"] else "sea", "little_style": "sea"}
    return now | {style: without_hands_on(stored[style]) | {"deck": deck} for style, deck in decks.items()}


def without_hands_on(stored):
    """Whoever had that switch on keeps a pace at which the table waits for them."""
    kept = {key: value for key, value in stored.items() if key != "hands_on"}
    return kept | {"speed": "normal"} if stored["hands_on"] and kept["speed"] in ("fast", "instant") else kept
